#pragma once

#include "formats/dialect.h"

namespace banmen::gomoku {

[[nodiscard]] const Dialect& dialect();

} // namespace banmen::gomoku
