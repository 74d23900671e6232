#pragma once

#include "cli/options.h"

namespace banmen::cli {

/// Finds perfect play.
void solveOthello(const Position& position, const Options& options);

} // namespace banmen::cli
