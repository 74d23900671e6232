#pragma once

#include "rules/othello/bitboard.h"

#include <array>
#include <vector>

// Sets of squares that players have words for.
namespace banmen::othello {

inline constexpr std::array<Bitboard, 4> sides{0xff, columnA, columnH, Bitboard{0xff} << 56};

[[nodiscard]] std::vector<Square> squaresOf(Bitboard squares);

/// Those of `first`, and then the rest.
[[nodiscard]] std::vector<Square> squaresOf(Bitboard first, Bitboard rest);

/// The side of the board that a square lies on, with its corners. Empty for any other square, and
/// for a corner.
[[nodiscard]] Bitboard edgeOf(Bitboard square);

/// The squares of `within` that hang together with `seed`, which must be among them.
[[nodiscard]] Bitboard regionOf(Bitboard seed, Bitboard within);

/// Whether two more of `squares` follow `from` in some direction.
[[nodiscard]] bool startsLineOfThree(Square from, Bitboard squares);

} // namespace banmen::othello
