#include "engine/cpu_player.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/perft.h"
#include "running_window.h"
#include "support/games.h"

#include <thread>

namespace banmen::bench {
namespace {

using namespace std::chrono_literals;
using test::freestyle;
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

/// Two stones near the centre, so that players without chance still play different games.
Game gomokuOpening(const Variant& variant, int number)
{
    Game game{Position(variant)};
    const Square center = game.position().board().center();
    game.play(center + Direction{number / 24, 0});
    const int place = number % 24 < 12 ? number % 24 : number % 24 + 1;
    game.play(*game.lastStone() + Direction{place % 5 - 2, place / 5 - 2});
    return game;
}

/// 100 games, 50 with each colour. Level 10 gets 20 ms a move, a hundredth of its usual time.
void match(benchmark::State& state, Variant variant, Level level, Level rival)
{
    while (state.KeepRunning()) {
        for (int round = 0; round < 100; ++round) {
            const Color color = bothColors[round % 2];
            Game game = variant == othelloBoard ? Game() : gomokuOpening(variant, round / 2);
            ByColor<CpuPlayer> players;
            while (!game.outcome()) {
                const Color mover = game.position().toMove();
                MoveRequest request{game.position(), mover == color ? level : rival,
                                    static_cast<std::uint64_t>(round)};
                if (request.level == Level(Level::strongest))
                    request.time = 20ms;
                game.play(players[mover].decide(request).choice.move);
            }
            state.counters["wins"] += game.outcome() == winFor(color) ? 1 : 0;
            state.counters["draws"] += game.outcome() == Outcome::Draw ? 1 : 0;
        }
    }
}
BENCHMARK_CAPTURE(match, othello_10_random, othelloBoard, Level(10), Level::random())->Apply(once);
BENCHMARK_CAPTURE(match, othello_1_random, othelloBoard, Level(1), Level::random())->Apply(once);
BENCHMARK_CAPTURE(match, othello_3_1, othelloBoard, Level(3), Level(1))->Apply(once);
BENCHMARK_CAPTURE(match, gomoku_10_classic, freestyle, Level(10), Level::classic())->Apply(once);
BENCHMARK_CAPTURE(match, gomoku_1_classic, freestyle, Level(1), Level::classic())->Apply(once);
BENCHMARK_CAPTURE(match, gomoku_3_1, freestyle, Level(3), Level(1))->Apply(once);

} // namespace
} // namespace banmen::bench
