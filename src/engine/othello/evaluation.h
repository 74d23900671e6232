#pragma once

#include "rules/othello/discs.h"

namespace banmen::othello {

/// Search scores are hundredths of a disc.
inline constexpr int discScore = 100;

/// Discs on the edges that can never be flipped: those joined to a corner by their own colour,
/// and all on a full edge.
[[nodiscard]] Bitboard stableEdgeDiscs(Discs discs);

/// A guess at the final margin for the side to move, always short of a wipe-out.
[[nodiscard]] int evaluate(Discs discs);

} // namespace banmen::othello
