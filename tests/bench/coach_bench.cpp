#include "bench/running_window.h"
#include "coach/reviewing.h"
#include "engine/cpu_player.h"

#include <cstdint>

namespace banmen::bench {
namespace {

/// Up to 60 moves between two middling levels.
Game sampleGame(GameKind kind, std::uint64_t seed)
{
    CpuPlayer cpu;
    Game game{Position(defaultVariant(kind))};
    while (!game.outcome() && game.moves().size() < 60)
        game.play(cpu.decide({game.position(), Level(4), seed}).choice.move);
    return game;
}

/// The first of the sample games that lasts 60 moves, on two threads.
void reviewTime(benchmark::State& state, GameKind kind)
{
    std::uint64_t seed = 0;
    while (sampleGame(kind, seed).moves().size() < 60)
        ++seed;
    Review review(sampleGame(kind, seed));
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        fillIn(review, {.threads = 2}, {}, [&](int, const MoveReview&) {
            state.counters.try_emplace("first_s",
                                       Seconds(std::chrono::steady_clock::now() - start).count());
        });
    }
}
BENCHMARK_CAPTURE(reviewTime, othello, GameKind::Othello)->Apply(once);
BENCHMARK_CAPTURE(reviewTime, gomoku, GameKind::Gomoku)->Apply(once);

} // namespace
} // namespace banmen::bench
