#pragma once

#include <QString>

// Where the settings and the library are kept: in the system's usual places, or both below the
// folder that the environment's BANMEN_HOME names.

namespace banmen {

/// Call it before any QSettings is made.
void locateSettings();
[[nodiscard]] QString usualLibraryPath();

} // namespace banmen
