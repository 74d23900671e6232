#pragma once

#include "engine/gomoku/grid.h"

#include <cstdint>

namespace banmen::gomoku {

/// What the network sees along one line through a point, for one colour: up to four points on each
/// side. A side is a number below `sideCount`, and a line pattern is `before * sideCount + after`.
///
/// The sides with n points on the board start at `emptySides[n]`. They go on in base three, the
/// nearest point lowest: 1 for a stone of the colour, 2 for the other's.
using LinePattern = std::uint16_t;

inline constexpr int patternReach = 4;
inline constexpr std::array<int, patternReach + 2> emptySides{0, 1, 4, 13, 40, 121};
inline constexpr int sideCount = emptySides.back();
inline constexpr int patternCount = sideCount * sideCount;

/// The line patterns of both colours along the four lines through a point.
using LinePatterns = std::array<ByColor<LinePattern>, lineCount>;

/// For each point of the grid.
[[nodiscard]] std::vector<LinePatterns> patternsOnEmptyBoard(int size);

/// The same line, seen from its other end.
[[nodiscard]] constexpr int mirrored(int pattern)
{
    return pattern % sideCount * sideCount + pattern / sideCount;
}

/// One of the points that see a stone.
struct Neighbor {
    int offset = 0; ///< From the stone.
    int line = 0;
    int placeValue = 0;

    /// What the stone adds to the line pattern of `viewer` there.
    [[nodiscard]] constexpr int growth(Color stone, Color viewer) const
    {
        return (stone == viewer ? 1 : 2) * placeValue;
    }
};

inline constexpr auto lineNeighbors = [] {
    std::array<Neighbor, std::size_t{2} * patternReach * lineCount> all;
    std::size_t count = 0;
    for (int line = 0; line < lineCount; ++line) {
        for (int distance = 1, value = 1; distance <= patternReach; ++distance, value *= 3) {
            all[count++] = {-distance * lineSteps[line], line, value};
            all[count++] = {distance * lineSteps[line], line, value * sideCount};
        }
    }
    return all;
}();

} // namespace banmen::gomoku
