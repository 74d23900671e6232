#pragma once

#include "cli/options.h"
#include "library/database.h"

namespace banmen::cli {

/// Has the database be about the player of --profile, if that is given. Throws UsageError for a
/// name that is nobody's, unless it `mayAdd` them.
void chooseProfile(Database& database, const Options& options, bool mayAdd = false);

/// The same refusal, for a command that may have no use for the library.
void requireProfile(const Options& options);

} // namespace banmen::cli
