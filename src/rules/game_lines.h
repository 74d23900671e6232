#pragma once

#include "rules/game.h"

#include <span>

namespace banmen {

/// Adds a line to the tree from the cursor, which stays. Forced passes may be written or left out.
void addLine(Game& game, std::span<const Move> line);

/// The moves from the cursor to a node below it.
[[nodiscard]] std::vector<Move> lineTo(const Game& game, NodeId end);
/// The same to the end of the cursor's line.
[[nodiscard]] std::vector<Move> lineAhead(const Game& game);

} // namespace banmen
