#pragma once

#include "ui/lesson.h"

#include <vector>

namespace banmen::gomoku {

[[nodiscard]] std::vector<Lesson> lessons();

} // namespace banmen::gomoku
