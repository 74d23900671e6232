#pragma once

#include "rules/board.h"
#include "rules/variant.h"

namespace banmen::gomoku {

inline constexpr int five = 5;

/// The four lines through a point. Each also runs the opposite way.
inline constexpr std::array<Direction, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// The length of the unbroken line that a stone of `color` on `point` is, or would be, part of.
[[nodiscard]] inline int lineLength(const Board& board, Square point, Direction direction,
                                    Color color)
{
    return 1 + board.runLength(point, direction, color) + board.runLength(point, -direction, color);
}

[[nodiscard]] constexpr bool overlineWins(Rule rule, Color color)
{
    return rule == Rule::Freestyle || (rule == Rule::Renju && color == Color::White);
}

[[nodiscard]] constexpr bool canFoul(Rule rule, Color color)
{
    return rule == Rule::Renju && color == Color::Black;
}

} // namespace banmen::gomoku
