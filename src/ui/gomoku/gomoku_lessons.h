#pragma once

#include "ui/study/lesson.h"

#include <vector>

namespace banmen::gomoku {

[[nodiscard]] std::vector<Lesson> lessons();

} // namespace banmen::gomoku
