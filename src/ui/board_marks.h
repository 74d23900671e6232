#pragma once

#include "controller/board_snapshot.h"

class QPainter;

namespace banmen {

/// The marks that show only when asked for.
struct MarkOptions {
    bool weights = false;
    bool moveNumbers = false;
};

/// Everything drawn over the stones: legal moves, the last move, forbidden points, the hint and
/// the winning line.
void paintMarks(QPainter& painter, const BoardSnapshot& snapshot, MarkOptions options = {});

} // namespace banmen
