#pragma once

#include "rules/othello/discs.h"

#include <algorithm>
#include <utility>

namespace banmen::othello {

/// The turns and mirror images of the board are numbered from 0, which changes nothing.
inline constexpr int symmetryCount = 8;

[[nodiscard]] constexpr int transformed(int index, int symmetry)
{
    Square square = squareAt(index);
    if ((symmetry & 1) != 0)
        square.column = boardSize - 1 - square.column;
    if ((symmetry & 2) != 0)
        square.row = boardSize - 1 - square.row;
    if ((symmetry & 4) != 0)
        std::swap(square.column, square.row);
    return indexOf(square);
}

[[nodiscard]] constexpr Bitboard transformed(Bitboard squares, int symmetry)
{
    Bitboard image = 0;
    while (squares != 0)
        image |= bitAt(transformed(takeFirst(squares), symmetry));
    return image;
}

/// The same for all eight images of a position.
[[nodiscard]] constexpr std::pair<Bitboard, Bitboard> canonical(Discs discs)
{
    std::pair least{discs.own, discs.other};
    for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
        least =
            std::min(least, {transformed(discs.own, symmetry), transformed(discs.other, symmetry)});
    }
    return least;
}

} // namespace banmen::othello
