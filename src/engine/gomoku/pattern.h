#pragma once

#include "engine/gomoku/grid.h"

#include <cstdint>

namespace banmen::gomoku {

/// What the network sees of one view from a point, for one colour. Points count in base three: 1
/// for a stone of the colour, 2 for the other's.
///
/// Four views are the lines, with up to four points on each side. A side is a number below
/// `sideCount`, and the pattern is `before * sideCount + after`. The sides with n points on the
/// board start at `emptySides[n]`, and have the nearest point lowest.
///
/// The fifth view is the ring of points a knight's move away, whose patterns start at `emptyRing`.
using Pattern = std::uint16_t;

inline constexpr int ringView = lineCount;
inline constexpr int viewCount = lineCount + 1;

inline constexpr int patternReach = 4;
inline constexpr std::array<int, patternReach + 2> emptySides{0, 1, 4, 13, 40, 121};
inline constexpr int sideCount = emptySides.back();

/// In order round the ring.
inline constexpr std::array<Direction, 8> knightMoves{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
inline constexpr int emptyRing = sideCount * sideCount;
inline constexpr int ringCount = 6561;
inline constexpr int patternCount = emptyRing + ringCount;

/// The patterns of both colours in all views from a point.
using Patterns = std::array<ByColor<Pattern>, viewCount>;

/// For each point of the grid.
[[nodiscard]] std::vector<Patterns> patternsOnEmptyBoard(int size);

/// The least pattern that a turn or a reflection of the board makes of this one.
[[nodiscard]] int twinOf(int pattern);

/// One of the points that see a stone.
struct Neighbor {
    int offset = 0; ///< From the stone.
    int view = 0;
    int placeValue = 0;

    /// What the stone adds to the pattern of `viewer` there.
    [[nodiscard]] constexpr int growth(Color stone, Color viewer) const
    {
        return (stone == viewer ? 1 : 2) * placeValue;
    }
};

inline constexpr auto neighbors = [] {
    std::array<Neighbor, std::size_t{2} * patternReach * lineCount + knightMoves.size()> all;
    std::size_t count = 0;
    for (int line = 0; line < lineCount; ++line) {
        for (int distance = 1, value = 1; distance <= patternReach; ++distance, value *= 3) {
            all[count++] = {-distance * lineSteps[line], line, value};
            all[count++] = {distance * lineSteps[line], line, value * sideCount};
        }
    }
    for (int value = 1; const Direction move : knightMoves) {
        all[count++] = {pointOf({0, 0}) - pointOf(Square{0, 0} + move), ringView, value};
        value *= 3;
    }
    return all;
}();

} // namespace banmen::gomoku
