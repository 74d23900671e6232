#pragma once

#include "rules/othello/discs.h"
#include "rules/symmetry.h"

#include <algorithm>
#include <utility>

namespace banmen::othello {

[[nodiscard]] constexpr int transformed(int index, std::size_t symmetry)
{
    return indexOf(mirrored(squareAt(index), boardSize, symmetry));
}

[[nodiscard]] constexpr Bitboard transformed(Bitboard squares, std::size_t symmetry)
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
    for (std::size_t symmetry = 1; symmetry < symmetryCount; ++symmetry) {
        least =
            std::min(least, {transformed(discs.own, symmetry), transformed(discs.other, symmetry)});
    }
    return least;
}

} // namespace banmen::othello
