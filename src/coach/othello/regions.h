#pragma once

#include "rules/othello/bitboard.h"

#include <vector>

// Sets of squares that players have words for.
namespace banmen::othello {

[[nodiscard]] std::vector<Square> squaresOf(Bitboard squares);

/// The squares of `within` that hang together with `seed`, which must be among them.
[[nodiscard]] Bitboard regionOf(Bitboard seed, Bitboard within);

/// Whether two more of `squares` follow `from` in some direction.
[[nodiscard]] bool startsLineOfThree(Square from, Bitboard squares);

} // namespace banmen::othello
