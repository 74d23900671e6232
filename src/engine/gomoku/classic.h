#pragma once

#include "engine/point_weight.h"
#include "rules/position.h"

// The Classic player: a weight for each point from the runs that touch it, and no search.

namespace banmen::gomoku {

/// Every empty point that touches a stone, row by row from the top left. The others weigh nothing.
[[nodiscard]] std::vector<PointWeight> classicWeights(const Board& board);

/// The legal point with the highest weight; of equals, the topmost, then the leftmost. On an empty
/// board, the centre. The game must not be over.
[[nodiscard]] Square classicMove(const Position& position);

} // namespace banmen::gomoku
