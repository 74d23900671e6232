#pragma once

#include "rules/variant.h"

#include <string_view>

namespace banmen {

/// Which game bare moves belong to, when nothing else tells. This alone has to compare the games.
[[nodiscard]] GameKind guessGame(std::string_view moves);

} // namespace banmen
