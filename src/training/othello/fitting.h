#pragma once

#include "training/othello/self_play.h"

namespace banmen::training {

/// The weights that predict the samples' scores with the least squared error. The model's errors
/// are left at zero.
[[nodiscard]] othello::Model fitWeights(const Samples& samples, int epochs, Random random);

} // namespace banmen::training
