#pragma once

#include "rules/othello/discs.h"
#include "rules/position.h"

namespace banmen::othello {

[[nodiscard]] const Rules& rules();

/// The position must be one of Othello.
[[nodiscard]] Discs discsOf(const Position& position);

/// Black's lead if the game ends here, with the empty squares to the winner.
[[nodiscard]] int finalMarginForBlack(const Position& position);

} // namespace banmen::othello
