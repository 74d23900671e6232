#include "bench/running_window.h"
#include "library/problems/problem_text.h"
#include "study/puzzle_set.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QTableView>
#include <QTest>

namespace banmen::bench {
namespace {

/// From each click until the window is painted. The first also reads the set.
void puzzleTime(benchmark::State& state)
{
    const test::WindowDriver app;
    const auto millisecondsFor = [&](const std::function<void()>& request) {
        QElapsedTimer timer;
        timer.start();
        request();
        app.window().repaint();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    };
    while (state.KeepRunning()) {
        state.counters["tab_ms"] = millisecondsFor([&] { app.trigger("puzzlesAction"); });
        state.counters["first_ms"] = millisecondsFor([&] { app.click("solveButton"); });
        state.counters["next_ms"] = millisecondsFor([&] { app.click("nextTaskButton"); });
    }
}
BENCHMARK(puzzleTime)->Apply(once);

/// From choosing a file of 5,000 Gomoku problems until they are listed, and the same from the
/// library.
void problemSetTime(benchmark::State& state)
{
    constexpr int count = 5000;
    test::WindowDriver app;
    std::string text;
    for (int index = 0; index < count; ++index)
        text += problemText(problemOf(PuzzleSet::builtIn(GameKind::Gomoku).at(index)));
    test::writeFile(app.home().path("set.sgf"), text);
    const auto millisecondsFor = [&](const std::function<void()>& request) {
        QElapsedTimer timer;
        timer.start();
        request();
        const auto isListed = [&] {
            const auto* table = app.window().findChild<QTableView*>("problemTable");
            return table != nullptr && table->model()->rowCount() == count;
        };
        if (!QTest::qWaitFor(isListed, 60'000))
            state.SkipWithError("The set did not open");
        app.window().repaint();
        return static_cast<double>(timer.elapsed());
    };
    while (state.KeepRunning()) {
        state.counters["file_ms"] =
            millisecondsFor([&] { app.window().openFile(app.home().path("set.sgf")); });
        app.restart();
        state.counters["stored_ms"] = millisecondsFor([&] {
            app.window().navigator().go(LearnRoute{GameKind::Gomoku, LearnRoute::Tab::Problems});
        });
    }
}
BENCHMARK(problemSetTime)->Apply(once);

} // namespace
} // namespace banmen::bench
