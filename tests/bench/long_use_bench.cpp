#include "bench/running_window.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>

#include <utility>

namespace banmen::bench {
namespace {

using test::WindowDriver;

/// Games of random clicks against level 3, by turns Othello and Gomoku, each with a hint and an
/// undo. Every tenth is analysed and reviewed, and History is looked at.
void manyGames(benchmark::State& state)
{
    const WindowDriver app;
    QRandomGenerator random(1);
    app.trigger("noAnimationAction");
    while (state.KeepRunning()) {
        for (int game = 1; game <= 200; ++game) {
            app.click(game % 2 == 0 ? "gomokuCard" : "othelloCard");
            app.click("playButton");
            app.trigger("hintAction");
            if (game % 10 < 2)
                app.trigger("analysisAction");
            for (int turn = 0; app.waitForCpu() && !app.game().outcome(); ++turn) {
                const auto moves = app.game().position().legalMoves();
                app.clickSquare(moves[random() % moves.size()]);
                if (turn == 2)
                    app.trigger("undoAction");
            }
            if (game % 10 < 2) {
                app.trigger("reviewAction");
                QTest::qWait(300);
                app.trigger("historyAction");
                QTest::qWait(50);
            }
            app.trigger("homeAction");
            if (game % 40 == 0)
                state.counters[QString::asprintf("MiB_after_%03d", game).toStdString()] =
                    mebibytesOf(QCoreApplication::applicationPid(), "VmRSS");
        }
    }
}
BENCHMARK(manyGames)->Apply(once);

/// The longest that the window's thread is deaf while level 10 plays itself on all cores, with live
/// analysis on, and someone types, takes moves back and changes the view.
void longestStall(benchmark::State& state, const char* card)
{
    const WindowDriver app;
    app.window().resize(1000, 700);
    app.controller().live().setPace({});
    app.click(card);
    app.choose("opponentBox", "Watch the CPU");
    app.choose("levelBox", "Level 10");
    app.choose("secondLevelBox", "Level 10");
    app.choose("openingBox", "Random, balanced");
    app.click("playButton");
    QTest::qWait(500);

    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.callOnTimeout([&] {
        longest = std::max(longest, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    });
    const auto measure = [&](const char* name, const std::function<void()>& deed) {
        longest = 0;
        sinceTick.start();
        for (int round = 0; round < 4; ++round) {
            deed();
            QEventLoop loop;
            QTimer::singleShot(1500, &loop, &QEventLoop::quit);
            loop.exec();
        }
        state.counters[name] = longest;
    };

    ticker.start(1);
    while (state.KeepRunning()) {
        measure("watch_ms", [] {});
        app.trigger("analysisAction");
        measure("type_ms", [&] { app.enter("a1"); });
        measure("undo_ms", [&] {
            app.trigger("undoAction");
            app.controller().setPaused(false);
        });
        bool other = false;
        measure("resize_ms",
                [&] { app.window().resize(std::exchange(other, !other) ? 1000 : 1100, 700); });
        measure("language_ms", [&] { app.trigger(std::exchange(other, !other) ? "en" : "zh_CN"); });
        measure("theme_ms",
                [&] { app.trigger(std::exchange(other, !other) ? "lightAction" : "darkAction"); });
    }
}
BENCHMARK_CAPTURE(longestStall, othello, "othelloCard")->Apply(once);
BENCHMARK_CAPTURE(longestStall, gomoku, "gomokuCard")->Apply(once);

} // namespace
} // namespace banmen::bench
