#include "coach/othello/regions.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace banmen::othello {
namespace {

constexpr std::array<Direction, 4> axes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

bool isOnBoard(Square square)
{
    return std::min(square.column, square.row) >= 0
           && std::max(square.column, square.row) < boardSize;
}

bool isIn(Bitboard squares, Square square)
{
    return isOnBoard(square) && (squares & bitAt(indexOf(square))) != 0;
}

} // namespace

std::vector<Square> squaresOf(Bitboard squares)
{
    std::vector<Square> list;
    while (squares != 0)
        list.push_back(squareAt(takeFirst(squares)));
    return list;
}

std::vector<Square> squaresOf(Bitboard first, Bitboard rest)
{
    std::vector<Square> list = squaresOf(first);
    std::ranges::copy(squaresOf(rest & ~first), std::back_inserter(list));
    return list;
}

Bitboard edgeOf(Bitboard square)
{
    for (const Bitboard side : sides) {
        if ((side & ~corners & square) != 0)
            return side;
    }
    return 0;
}

Bitboard regionOf(Bitboard seed, Bitboard within)
{
    const Bitboard grown = neighborhood(seed) & within;
    return grown == seed ? seed : regionOf(grown, within);
}

bool startsLineOfThree(Square from, Bitboard squares)
{
    const auto follows = [&](Direction direction) {
        return isIn(squares, from + direction) && isIn(squares, from + direction * 2);
    };
    return std::ranges::any_of(axes,
                               [&](Direction axis) { return follows(axis) || follows(-axis); });
}

} // namespace banmen::othello
