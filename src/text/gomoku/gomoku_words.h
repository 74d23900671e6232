#pragma once

#include "text/game_words.h"

namespace banmen::gomoku {

[[nodiscard]] const GameWords& words();

} // namespace banmen::gomoku
