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

/// A RenLib tree of h8 and then four plies of so many moves each. 56 makes 10 million nodes.
QByteArray bookOfWidth(int width)
{
    QByteArray below;
    for (int ply = 3; ply >= 0; --ply) {
        QByteArray level;
        for (int move = 0; move < width; ++move) {
            const int index = ply * width + move;
            const int point = index < 112 ? index : index + 1;
            level += static_cast<char>(point / 15 * 16 + point % 15 + 1);
            level +=
                static_cast<char>((move + 1 < width ? 0x80 : 0) | (below.isEmpty() ? 0x40 : 0));
            level += below;
        }
        below = level;
    }
    return QByteArray("\x78\0", 2) + below;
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

/// Of the position that all games reach, under each kind of filter.
double slowestLookUp()
{
    double slowest = 0;
    for (const GameSelection& selection :
         {GameSelection(),
          {.player = "Player 12"},
          {.since = 1980, .until = 2030, .imported = true},
          {.player = "player 7", .color = Color::White, .since = 2000}}) {
        Database database;
        slowest = std::max(slowest, millisecondsFor([&] {
                               benchmark::DoNotOptimize(
                                   PositionLookup(database, selection).at(Position()));
                           }));
    }
    return slowest;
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
            state.counters["position_ms"] = slowestLookUp();
            state.counters["check_ms"] = millisecondsFor([] { Database().write([] {}); });
        });
    }
    QTest::qWait(200);
    measureHistory(state, app);
    app.window().hide();
    QTest::qWait(200);

    state.counters["start_vs_none"] = startRatio(app.home(), emptyHome);
}
BENCHMARK(library)->Arg(10'000)->Arg(100'000)->Apply(once);

/// Types for some seconds, and returns the longest that a key waited to be on the disk.
double secondsAtRisk(const test::WindowDriver& app)
{
    QElapsedTimer clock;
    clock.start();
    constexpr int keys = 40;
    int saved = 0;
    qint64 longest = 0;
    const QObject listener;
    for (int key = 0; key < keys; ++key) {
        const qint64 typedAt = clock.elapsed();
        QTest::keyClick(&app.find("commentBox"), 'x');
        // The library works in order, so it answers once it has saved the draft.
        app.window().session().library().ask([&](Database&) { return clock.elapsed(); }, &listener,
                                             [&, typedAt](qint64 savedAt) {
                                                 longest = std::max(longest, savedAt - typedAt);
                                                 ++saved;
                                             });
        QTest::qWait(150);
    }
    while (saved < keys)
        QTest::qWait(10);
    return static_cast<double>(longest) / 1000;
}

void openingBook(benchmark::State& state)
{
    const test::WindowDriver app;
    test::writeFile(app.home().path("book.lib"), bookOfWidth(static_cast<int>(state.range(0))));
    while (state.KeepRunning()) {
        state.counters["open_s"] = millisecondsFor([&] {
                                       app.window().openFile(app.home().path("book.lib"));
                                       while (app.game().tree().size() <= 1)
                                           QTest::qWait(5);
                                       app.window().repaint();
                                   })
                                   / 1000;
    }
    const auto peak = [] { return mebibytesOf(QCoreApplication::applicationPid(), "VmHWM"); };
    state.counters["open_MiB"] = peak();
    double slowest = 0;
    for (const char* step :
         {"firstAction", "nextAction", "nextAction", "nextAction", "previousAction", "lastAction"})
        slowest = std::max(slowest, millisecondsFor([&] {
                               app.trigger(step);
                               app.window().repaint();
                           }));
    state.counters["step_ms"] = slowest;
    app.trigger("keepAsReferenceAction");
    app.trigger("treeAction");
    slowest = 0;
    for (const char* step :
         {"previousAction", "previousAction", "nextAction", "nextBranchAction", "lastAction"})
        slowest = std::max(slowest, millisecondsFor([&] {
                               app.trigger(step);
                               app.window().repaint();
                           }));
    state.counters["reference_ms"] = slowest;
    app.trigger("explorerAction");
    app.click("closeReferenceButton");
    state.counters["first_risk_s"] = secondsAtRisk(app);
    state.counters["risk_s"] = secondsAtRisk(app);
    state.counters["edit_MiB"] = peak();
}
BENCHMARK(openingBook)->Arg(32)->Arg(56)->Apply(once);

} // namespace
} // namespace banmen::bench
