#pragma once

#include "play/board_snapshot.h"

#include <QString>

namespace banmen {

/// All that the eye finds on a square, in words: "f5, empty, legal move".
[[nodiscard]] QString describeSquare(const BoardSnapshot& snapshot, Square square);

} // namespace banmen
