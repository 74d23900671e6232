#pragma once

#include "ui/study/lesson.h"

#include <vector>

namespace banmen::othello {

[[nodiscard]] std::vector<Lesson> lessons();

} // namespace banmen::othello
