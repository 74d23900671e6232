#pragma once

#include "coach/tutor.h"
#include "training/random.h"
#include "training/workshop.h"

namespace banmen::training {

/// The weights of the coach's curve that best predict the results of games between equal, middling
/// levels.
[[nodiscard]] Signs fitChances(GameKind game, int games, Random random, const Workshop& workshop);

} // namespace banmen::training
