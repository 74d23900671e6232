#pragma once

#include "formats/reading/game_builder.h"

#include <span>

namespace banmen::gomoku {

/// The fifth moves that were offered and not played become variations. For after the main line.
void addFifthMoves(std::span<const Square> offers, GameBuilder& builder);

} // namespace banmen::gomoku
