#pragma once

#include "engine/hash_table.h"

namespace banmen::gomoku {

struct HashEntry {
    enum class Bound : std::uint8_t { Upper, Lower, Exact };

    std::int32_t score = 0;
    std::int16_t move = 0;
    std::uint8_t depth = 0;
    Bound bound = Bound::Upper;

    /// The entry for a search of the window (alpha, beta) that returned `score`.
    [[nodiscard]] static HashEntry of(int move, int depth, int score, int alpha, int beta)
    {
        Bound bound = Bound::Exact;
        if (score <= alpha)
            bound = Bound::Upper;
        else if (score >= beta)
            bound = Bound::Lower;
        return {score, static_cast<std::int16_t>(move), static_cast<std::uint8_t>(depth), bound};
    }

    [[nodiscard]] int worth() const { return depth; }

    /// Whether the score answers a search to `wantedDepth` with this window.
    [[nodiscard]] bool decides(int wantedDepth, int alpha, int beta) const
    {
        return depth >= wantedDepth
               && (bound == Bound::Exact || (bound == Bound::Lower && score >= beta)
                   || (bound == Bound::Upper && score <= alpha));
    }
};

using Table = HashTable<HashEntry>;

} // namespace banmen::gomoku
