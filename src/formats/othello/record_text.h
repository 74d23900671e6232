#pragma once

#include "formats/format.h"

namespace banmen::othello {

/// As writeGame(), for the formats that hold Othello alone: GGF, PGN and OBF.
[[nodiscard]] std::optional<std::string> recordText(const Game& ended, OutputFormat format);

} // namespace banmen::othello
