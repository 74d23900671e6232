#pragma once

#include "rules/othello/bitboard.h"

#include <vector>

// Sets of squares that players have words for.
namespace banmen::othello {

inline constexpr Bitboard edges = columnA | columnH | 0xff000000000000ff;

[[nodiscard]] std::vector<Square> squaresOf(Bitboard squares);

/// The squares of `within` that hang together with `seed`, which must be among them.
[[nodiscard]] Bitboard regionOf(Bitboard seed, Bitboard within);

/// Those of one side's `discs` that can never be turned, because each of their four lines is full
/// or has the rim or another such disc next to them. A few more may be safe for deeper reasons.
[[nodiscard]] Bitboard stableDiscs(Bitboard discs, Bitboard empty);

/// Whether two more of `squares` follow `from` in some direction.
[[nodiscard]] bool startsLineOfThree(Square from, Bitboard squares);

} // namespace banmen::othello
