#pragma once

#include "coach/tutor.h"

namespace banmen::gomoku {

[[nodiscard]] const Tutor& tutor();

} // namespace banmen::gomoku
