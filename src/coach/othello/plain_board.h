#pragma once

#include "rules/position.h"

/// An Othello board read square by square, as a person checks it. Only the claims use this.
namespace banmen::othello::plain {

inline constexpr int lastIndex = 7;
inline constexpr std::array<Square, 4> cornerSquares{
    {{0, 0}, {lastIndex, 0}, {0, lastIndex}, {lastIndex, lastIndex}}};

[[nodiscard]] bool contains(std::span<const Square> squares, Square square);
[[nodiscard]] bool isCorner(Square square);
[[nodiscard]] bool isOnRim(Square square);
[[nodiscard]] bool touches(Square one, Square other);
/// Some may be off the board.
[[nodiscard]] std::vector<Square> neighborsOf(Square square);
/// At the other end of the edge that runs from `corner` through `square`, if one does.
[[nodiscard]] std::optional<Square> farCorner(Square corner, Square square);

[[nodiscard]] int emptyNeighbors(const Board& board, Square square);
[[nodiscard]] std::optional<Square> emptyCornerNextTo(const Board& board, Square square);
/// The empty squares that hang together with this one.
[[nodiscard]] std::vector<Square> regionAround(const Board& board, Square square);
/// On an edge, with a disc of `color` on both sides.
[[nodiscard]] bool liesBetween(const Board& board, Square square, Color color);
/// Five discs along an edge from one C-square, with the other, `gap`, and both corners empty.
[[nodiscard]] bool hasWing(const Board& board, Color color, Square gap);
/// How many of the squares are edge discs of `color` that can never be flipped.
[[nodiscard]] std::size_t stableAmong(const Board& board, Color color,
                                      std::span<const Square> squares);

/// Whoever is to move.
[[nodiscard]] bool canPlay(const Position& position, Color color, Square square);
/// Those that neither open a corner nor take the X-square of an empty one.
[[nodiscard]] std::vector<Square> safeMoves(const Position& position);

} // namespace banmen::othello::plain
