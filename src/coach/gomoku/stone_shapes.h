#pragma once

#include "engine/gomoku/threat_board.h"

namespace banmen::gomoku {

// What a stone would do on an empty point, as players see it.

/// What it makes along one line, weakest first.
enum class Build : std::uint8_t { Nothing, OpenTwo, Three, OpenThree, Four };

[[nodiscard]] Build buildAlong(const ThreatBoard& board, Point point, Color color, int line);
/// On how many lines it makes at least this much.
[[nodiscard]] int linesWith(const ThreatBoard& board, Point point, Color color, Build least);
/// All four lines together, for comparing two points.
[[nodiscard]] int worthOf(const ThreatBoard& board, Point point, Color color);
/// The stones with which it makes at least this much.
[[nodiscard]] std::vector<Square> partnersOf(const ThreatBoard& board, Point point, Color color,
                                             Build least);
/// The point, and the stones with which it makes an open three or more.
[[nodiscard]] std::vector<Square> withItsStones(const ThreatBoard& board, Point point, Color color);
/// To the nearest stone, in king's moves.
[[nodiscard]] int distanceToStones(const ThreatBoard& board, Point point);

} // namespace banmen::gomoku
