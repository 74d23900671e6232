#pragma once

#include "rules/game.h"

#include <map>
#include <string>

namespace banmen {

/// The moves to the cursor as a diagram in text: each square has the number of its move, as
/// tournaments record games. Stones of the start are X and O, and passes are not counted.
/// Lines below it say what else it takes to read the game back.
[[nodiscard]] std::string numberedGrid(const Game& game);

/// The moves of a grid as plain text, with passes after the stones that have these numbers. Throws
/// ReadFailure unless the squares are numbered from 1 without a gap.
[[nodiscard]] std::string movesOfGrid(const Variant& variant,
                                      const std::multimap<int, Square>& numbered,
                                      const std::vector<int>& passes = {});

} // namespace banmen
