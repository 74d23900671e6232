#pragma once

#include "engine/gomoku/grid.h"

namespace banmen::gomoku {

/// What the network sees along one line through a point, for one colour: up to four points on each
/// side. A side is a number below `sideCount`, and a sight is `before * sideCount + after`.
///
/// The sides with n points on the board start at `emptySides[n]`. They go on in base three, the
/// nearest point lowest: 1 for a stone of the colour, 2 for the other's.
using Sight = std::uint16_t;

inline constexpr int sightReach = 4;
inline constexpr std::array<int, sightReach + 2> emptySides{0, 1, 4, 13, 40, 121};
inline constexpr int sideCount = emptySides.back();
inline constexpr int sightCount = sideCount * sideCount;

/// The sights of both colours along the four lines through a point.
using Sights = std::array<ByColor<Sight>, lineCount>;

/// For each point of the grid.
[[nodiscard]] std::vector<Sights> sightsOnEmptyBoard(int size);

/// The same line, seen from its other end.
[[nodiscard]] constexpr int mirrored(int sight)
{
    return sight % sideCount * sideCount + sight / sideCount;
}

/// One of the points that see a stone.
struct Witness {
    int offset = 0; ///< From the stone.
    int line = 0;
    int placeValue = 0;

    /// What the stone adds to the sight of `viewer` there.
    [[nodiscard]] constexpr int growth(Color stone, Color viewer) const
    {
        return (stone == viewer ? 1 : 2) * placeValue;
    }
};

inline constexpr auto witnesses = [] {
    std::array<Witness, std::size_t{2} * sightReach * lineCount> all;
    std::size_t count = 0;
    for (int line = 0; line < lineCount; ++line) {
        for (int distance = 1, value = 1; distance <= sightReach; ++distance, value *= 3) {
            all[count++] = {-distance * lineSteps[line], line, value};
            all[count++] = {distance * lineSteps[line], line, value * sideCount};
        }
    }
    return all;
}();

} // namespace banmen::gomoku
