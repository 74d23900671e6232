#pragma once

#include "coach/tutor.h"
#include "training/random.h"
#include "training/workspace.h"

namespace banmen::training {

/// The weights of the coach's curve that best predict the results of games between equal, middling
/// levels.
[[nodiscard]] Features fitChances(GameKind game, int games, Random random,
                                  const Workspace& workspace);

} // namespace banmen::training
