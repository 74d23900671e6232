#pragma once

#include "rules/move.h"

#include <bit>
#include <cstdint>

namespace banmen::othello {

/// A set of squares: a1 is bit 0, h1 bit 7, h8 bit 63.
using Bitboard = std::uint64_t;

inline constexpr int boardSize = 8;
inline constexpr int squareCount = boardSize * boardSize;

inline constexpr Bitboard columnA = 0x0101010101010101;
inline constexpr Bitboard columnH = columnA << 7;
inline constexpr Bitboard edges = 0xff818181818181ff;
inline constexpr Bitboard corners = 0x8100000000000081;
/// Next to a corner: on the diagonal, and on the edge.
inline constexpr Bitboard xSquares = 0x0042000000004200;
inline constexpr Bitboard cSquares = 0x4281000000008142;

[[nodiscard]] constexpr Bitboard bitAt(int index)
{
    return Bitboard{1} << index;
}

[[nodiscard]] constexpr int indexOf(Square square)
{
    return square.row * boardSize + square.column;
}

[[nodiscard]] constexpr Square squareAt(int index)
{
    return {index % boardSize, index / boardSize};
}

/// Removes the lowest square from a set that is not empty, and returns its index.
constexpr int takeFirst(Bitboard& squares)
{
    const int index = std::countr_zero(squares);
    squares &= squares - 1;
    return index;
}

/// The squares themselves and all that touch them.
[[nodiscard]] constexpr Bitboard neighborhood(Bitboard squares)
{
    const Bitboard wide = squares | ((squares & ~columnH) << 1) | ((squares & ~columnA) >> 1);
    return wide | (wide << boardSize) | (wide >> boardSize);
}

} // namespace banmen::othello
