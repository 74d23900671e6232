#pragma once

#include "coach/handbook.h"

namespace banmen::othello {

[[nodiscard]] const Handbook& handbook();

} // namespace banmen::othello
