#pragma once

#include "cli/options.h"

namespace banmen::cli {

/// Does what `solve` means in one game, and prints the result.
using Solver = void (*)(const Position&, const Options&);

[[nodiscard]] Solver solverOf(GameKind game);

} // namespace banmen::cli
