#pragma once

#include "coach/tutor.h"

namespace banmen::othello {

[[nodiscard]] const Tutor& tutor();

} // namespace banmen::othello
