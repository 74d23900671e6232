#pragma once

#include "ui/style/theme.h"

#include <QPalette>

namespace banmen {

/// The style sheet and the painted widgets take all their colours from here, but for the boards'.
[[nodiscard]] QPalette paletteOf(Theme theme);

} // namespace banmen
