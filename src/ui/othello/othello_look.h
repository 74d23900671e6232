#pragma once

#include "ui/game_look.h"

namespace banmen::othello {

/// Flat discs on green felt, in a dark frame.
[[nodiscard]] const GameLook& look();

} // namespace banmen::othello
