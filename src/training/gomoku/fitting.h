#pragma once

#include "training/gomoku/lessons.h"

namespace banmen::training {

/// A network that has gone over the lessons so many times, from a random start.
[[nodiscard]] gomoku::Network fitNetwork(std::vector<Lesson> lessons, int epochs, Random random,
                                         const Workshop& workshop);

} // namespace banmen::training
