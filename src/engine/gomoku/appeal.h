#pragma once

#include "rules/board.h"

#include <optional>

namespace banmen::gomoku {

/// Engine::appealOf() for an empty point. Learners look near the stones, and see unbroken rows. So
/// they like to make threes and fours, whether or not these lead anywhere; they block a row at
/// either end alike; and they overlook the gap in a broken one.
[[nodiscard]] std::optional<double> appealOf(const Board& board, Square point, Color mover);

} // namespace banmen::gomoku
