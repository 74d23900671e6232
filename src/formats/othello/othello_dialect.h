#pragma once

#include "formats/dialect.h"

namespace banmen::othello {

[[nodiscard]] const Dialect& dialect();

} // namespace banmen::othello
