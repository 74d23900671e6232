#pragma once

#include "coach/handbook.h"

namespace banmen::gomoku {

[[nodiscard]] const Handbook& handbook();

} // namespace banmen::gomoku
