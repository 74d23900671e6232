#pragma once

#include "text/game_words.h"

namespace banmen::othello {

[[nodiscard]] const GameWords& words();

} // namespace banmen::othello
