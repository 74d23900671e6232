#pragma once

#include "text/game_words.h"

namespace banmen::othello {

[[nodiscard]] std::span<const NamedOpening> namedOpenings();

} // namespace banmen::othello
