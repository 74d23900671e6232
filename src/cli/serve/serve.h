#pragma once

#include "cli/options.h"

namespace banmen::cli {

// Each is the engine, on standard input and output, until the input ends.

void serveNBoard(const Options& options);
void serveGtp(const Options& options);

} // namespace banmen::cli
