#pragma once

#include "training/gomoku/samples.h"

namespace banmen::training {

/// A network that has gone over the samples so many times, from a random start.
[[nodiscard]] gomoku::Network fitNetwork(std::vector<GomokuSample> samples, int epochs,
                                         Random random, const Workspace& workspace);

} // namespace banmen::training
