#pragma once

#include "rules/position.h"

namespace banmen::gomoku {

[[nodiscard]] const Rules& rules();

} // namespace banmen::gomoku
