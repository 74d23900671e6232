#include "bench/running_window.h"
#include "engine/cpu_player.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/perft.h"
#include "support/games.h"

#include <thread>

namespace banmen::bench {
namespace {

using namespace std::chrono_literals;
using test::othelloBoard;
using test::renju;

void perft10(benchmark::State& state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(othello::perft(othello::discsOf(Position()), 10));
}
BENCHMARK(perft10)->Unit(benchmark::kMillisecond);

/// Stops a fresh level 10 at many moments, from its first millisecond on.
void stopSearch(benchmark::State& state, Variant variant, const char* moves)
{
    const Position position = test::gameFrom(moves, variant).position();
    std::chrono::duration<double, std::milli> worst{};
    while (state.KeepRunning()) {
        for (auto delay = 0ms; delay < 400ms; delay += 1ms + delay / 4) {
            std::jthread search([&](const std::stop_token& stop) {
                benchmark::DoNotOptimize(CpuPlayer().decide({position, Level(10)}, stop));
            });
            std::this_thread::sleep_for(delay);
            const auto asked = std::chrono::steady_clock::now();
            search.request_stop();
            search.join();
            worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - asked);
        }
    }
    state.counters["worst_ms"] = worst.count();
}
BENCHMARK_CAPTURE(stopSearch, othello, othelloBoard, "f5d6c3d3c4")->Apply(once);
BENCHMARK_CAPTURE(stopSearch, renju, renju, "h8i9i7g9j7")->Apply(once);

} // namespace
} // namespace banmen::bench
