#pragma once

#include "rules/othello/discs.h"

#include <cstdint>

namespace banmen::othello {

/// The leaves of the game tree `depth` plies down. A pass is a ply, and a game that ends early is
/// a leaf.
[[nodiscard]] std::uint64_t perft(Discs discs, int depth);

} // namespace banmen::othello
