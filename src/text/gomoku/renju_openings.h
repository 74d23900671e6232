#pragma once

#include "text/game_words.h"

namespace banmen::gomoku {

/// The 13 direct and 13 indirect openings of Renju. Players of the other rules use them too.
[[nodiscard]] std::span<const NamedOpening> namedOpenings();

} // namespace banmen::gomoku
