#include "coach/endings.h"

#include "coach/judge.h"
#include "engine/cpu_player.h"
#include "rules/hash_mix.h"

#include <cmath>

namespace banmen {

std::optional<Game> makeEnding(GameKind game, int empties, std::uint64_t seed,
                               const std::stop_token& stop)
{
    constexpr Level level(5);
    constexpr double closeScore = 20;
    CpuPlayer cpu;
    Judge glance(game, 0.05);
    const auto engine = makeEngine(game);
    for (; !stop.stop_requested(); seed = hashMix(seed + 1)) {
        Game played{Position(defaultVariant(game))};
        for (const Move move : engine->balancedOpening(played.variant(), seed))
            played.play(move);
        while (!played.outcome() && played.position().board().emptyCount() > empties)
            played.play(cpu.decide({played.position(), level, seed}).choice.move);
        if (played.outcome())
            continue;
        const std::vector<Candidate> moves = glance.rank(played.position(), everyMove);
        if (std::abs(moves.front().score) <= closeScore && moves.back().score < moves.front().score)
            return played;
    }
    return std::nullopt;
}

} // namespace banmen
