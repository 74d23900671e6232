#pragma once

#include "rules/othello/discs.h"

#include <array>
#include <cstdint>

// What the inner loops look up, all computed by the compiler.

namespace banmen::othello {

/// One value for each of the four lines through a square: row, column and the two diagonals.
using ByLine = std::array<Bitboard, 4>;

/// How far apart neighbours on each line are, in bits.
alignas(32) inline constexpr ByLine lineSteps{1, 8, 9, 7};

/// The squares beyond one square, toward higher and toward lower bits.
struct alignas(64) Rays {
    ByLine up = {};
    ByLine down = {};
};

[[nodiscard]] constexpr Bitboard rayFrom(Square square, Direction direction)
{
    const Square next = square + direction;
    if (next.column < 0 || next.column >= boardSize || next.row < 0 || next.row >= boardSize)
        return 0;
    return bitAt(indexOf(next)) | rayFrom(next, direction);
}

template <typename Function>
[[nodiscard]] constexpr auto forEachSquare(Function function)
{
    std::array<decltype(function(0)), squareCount> table{};
    for (int square = 0; square < squareCount; ++square)
        table[square] = function(square);
    return table;
}

inline constexpr auto raysFrom = forEachSquare([](int square) {
    constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
    Rays rays;
    for (std::size_t line = 0; line < directions.size(); ++line) {
        rays.up[line] = rayFrom(squareAt(square), directions[line]);
        rays.down[line] = rayFrom(squareAt(square), -directions[line]);
    }
    return rays;
});

inline constexpr auto neighbors =
    forEachSquare([](int square) { return neighborhood(bitAt(square)); });

/// The neighbours that a move could flip: those with a further square behind them.
inline constexpr auto flippableNeighbors = forEachSquare([](int square) {
    Bitboard flippable = 0;
    for (const ByLine& rays : {raysFrom[square].up, raysFrom[square].down}) {
        for (const Bitboard ray : rays)
            flippable |= std::popcount(ray) > 1 ? ray : 0;
    }
    return flippable & neighbors[square];
});

inline constexpr auto diagonalsThrough = forEachSquare([](int square) {
    const Rays& rays = raysFrom[square];
    return std::array{rays.up[2] | rays.down[2], rays.up[3] | rays.down[3]};
});

/// The quarter of the board that a square lies in.
inline constexpr auto quarterOf =
    forEachSquare([](int square) { return Bitboard{0x0f0f0f0f} << (square & 0b100100); });

/// How many discs a move flips in an otherwise full row, by its column and the mover's discs.
inline constexpr auto flipsInFullRow = [] {
    std::array<std::array<std::uint8_t, 256>, boardSize> table{};
    for (int column = 0; column < boardSize; ++column) {
        for (unsigned own = 0; own < 256; ++own) {
            const unsigned above = own >> (column + 1);
            const unsigned below = own % (1U << column);
            table[column][own] = static_cast<std::uint8_t>(
                (above == 0 ? 0 : std::countr_zero(above))
                + (below == 0 ? 0 : column - static_cast<int>(std::bit_width(below))));
        }
    }
    return table;
}();

/// For ordering moves in the endgame, in sixteenths of a reply.
inline constexpr auto squareCosts = forEachSquare([](int square) {
    return static_cast<std::int8_t>(4 * (xSquares >> square & 1) - 8 * (corners >> square & 1));
});

} // namespace banmen::othello
