#pragma once

#include "engine/hash_table.h"
#include "engine/othello/horizon.h"
#include "rules/hash_mix.h"

#include <cstdint>

namespace banmen::othello {

inline constexpr int noMove = squareCount;

struct HashEntry {
    std::int16_t lower = -wipeOutScore;
    std::int16_t upper = wipeOutScore;
    std::uint16_t rank = 0; ///< Of the horizon that the bounds hold for.
    /// The best move, and the one that was best before it.
    std::array<std::uint8_t, 2> moves = {noMove, noMove};

    [[nodiscard]] constexpr int priority() const { return rank; }

    /// The result of asking whether the score exceeds `alpha`, if the entry can tell.
    [[nodiscard]] constexpr std::optional<int> answer(Horizon horizon, int alpha) const
    {
        if (rank < horizon.rank() || (lower <= alpha && upper > alpha))
            return std::nullopt;
        return lower > alpha ? lower : upper;
    }

    /// Takes in a search of the window (alpha, beta) that returned `score`.
    constexpr void learn(Horizon horizon, int score, int move, int alpha, int beta)
    {
        if (horizon.rank() < rank)
            return;
        // Selective searches can contradict each other. The later one is believed.
        if (horizon.rank() > rank || (score > alpha && score > upper)
            || (score < beta && score < lower))
            *this = {.rank = static_cast<std::uint16_t>(horizon.rank()), .moves = moves};
        if (score > alpha)
            lower = std::max(lower, static_cast<std::int16_t>(score));
        if (score < beta)
            upper = std::min(upper, static_cast<std::int16_t>(score));
        if (score > alpha && move != noMove && move != moves[0])
            moves = {static_cast<std::uint8_t>(move), moves[0]};
    }
};

using Table = HashTable<HashEntry>;

[[nodiscard]] constexpr std::uint64_t keyOf(Discs discs)
{
    return hashMix(hashMix(discs.own) ^ discs.other);
}

} // namespace banmen::othello
