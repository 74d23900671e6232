#pragma once

#include "engine/othello/model.h"

#include <cstdint>

namespace banmen::othello {

/// How far and how carefully a position is searched. A pass costs no depth.
struct Horizon {
    /// The selectivity of a search that leaves nothing out.
    static constexpr int fullWidth = 255;
    /// The selectivity that plays best in a given time.
    static constexpr int usual = 11;

    /// As many as there are empty squares means to the end, and is the most.
    int depth = 0;
    /// ProbCut trusts a prediction that clears the bound by this many tenths of its usual error.
    /// So a higher level leaves fewer moves out.
    int selectivity = fullWidth;

    [[nodiscard]] constexpr Horizon next() const { return {depth - 1, selectivity}; }
    /// Of the search that predicts this one.
    [[nodiscard]] constexpr Horizon probe(int empties) const
    {
        return {Model::probeDepth(depth, empties), selectivity};
    }
    /// Greater is more thorough.
    [[nodiscard]] constexpr int rank() const { return depth * (fullWidth + 1) + selectivity; }
};

/// How far a prediction must clear a bound, in tenths of its usual error beyond the selectivity.
/// The midgame is bold in calling a position good enough, and wary of calling it too bad: its moves
/// will soon be dismissed one by one.
enum class Boldness : std::int8_t { Bold = -2, Plain = 0, Careful = 6, Wary = 17 };

[[nodiscard]] constexpr int marginOf(int error, int selectivity, Boldness boldness)
{
    return error * (selectivity + static_cast<int>(boldness)) / 10;
}

} // namespace banmen::othello
