#include "bench/running_window.h"
#include "engine/cpu_player.h"
#include "support/private_library.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include <cstdint>

namespace banmen::bench {
namespace {

/// Whole Othello games of random moves, between 2,000 names.
QByteArray randomGames(int count)
{
    QByteArray file;
    for (int number = 0; number < count; ++number) {
        Game game;
        game.info() = {{{"Player " + std::to_string(number % 2000)},
                        {"Player " + std::to_string(number % 1999)}},
                       "Event " + std::to_string(number / 100),
                       std::to_string(1980 + number % 45)};
        while (!game.outcome())
            game.play(
                CpuPlayer()
                    .decide({game.position(), Level::random(), static_cast<std::uint64_t>(number)})
                    .choice.move);
        file += writeGame(game, OutputFormat::Sgf)->c_str();
    }
    return file;
}

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// From `request` until the list that it asks for has been painted.
double millisecondsToList(const test::WindowDriver& app, const std::function<void()>& request)
{
    return millisecondsFor([&] {
        request();
        QEventLoop loop;
        QObject::connect(app.find<QTableView>("storedGames").model(),
                         &QAbstractItemModel::modelReset, &loop, &QEventLoop::quit);
        loop.exec();
        app.window().repaint();
    });
}

void measureHistory(benchmark::State& state, const test::WindowDriver& app)
{
    state.counters["history_ms"] = millisecondsToList(app, [&] { app.trigger("historyAction"); });
    double slowest = millisecondsToList(app, [&] { app.choose("gameFilter", "Othello"); });
    for (const char key : std::string_view("player 12"))
        slowest = std::max(slowest, millisecondsToList(app, [&] {
                               QTest::keyClick(&app.find("searchBox"), key);
                           }));
    state.counters["filter_ms"] = slowest;
}

void library(benchmark::State& state)
{
    const QByteArray games = randomGames(static_cast<int>(state.range(0)));
    const test::PrivateHome emptyHome;
    test::WindowDriver app;
    while (state.KeepRunning()) {
        app.restart(english, [&] {
            state.counters["import_s"] =
                millisecondsFor([&] {
                    Database database;
                    for (Importer importer(GameFile::fromBytes(games)); !importer.isDone();)
                        importer.importSome(database);
                })
                / 1000;
            state.counters["index_s"] =
                millisecondsFor([] {
                    for (Database database; indexSomeGames(database, 200);) {
                    }
                })
                / 1000;
            state.counters["position_ms"] = millisecondsFor([] {
                Database database;
                benchmark::DoNotOptimize(lookUpPosition(database, Position()));
            });
            state.counters["check_ms"] = millisecondsFor([] { Database().write([] {}); });
        });
    }
    QTest::qWait(200);
    measureHistory(state, app);
    app.window().hide();
    QTest::qWait(200);

    // In turns, so that both meet the same state of the machine.
    std::array<std::vector<double>, 2> starts;
    for (int round = 0; round < 30; ++round) {
        qputenv("XDG_DATA_HOME",
                (round % 2 == 0 ? emptyHome : app.home()).path("data").toLocal8Bit());
        starts.at(round % 2).push_back(
            RunningWindow(BANMEN_BIN_DIR "/banmen").millisecondsToAppear());
    }
    state.counters["start_vs_none"] = median(starts[1]) / median(starts[0]);
}
BENCHMARK(library)->Arg(10'000)->Arg(100'000)->Apply(once);

} // namespace
} // namespace banmen::bench
