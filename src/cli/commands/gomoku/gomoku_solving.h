#pragma once

#include "cli/options.h"

namespace banmen::cli {

/// Looks for a forced win for the side to move.
void solveGomoku(const Position& position, const Options& options);

} // namespace banmen::cli
