#pragma once

#include "play/board_snapshot.h"
#include "ui/board/board_style.h"

class QPainter;

namespace banmen {

/// The marks that show only when asked for.
struct MarkOptions {
    bool weights = false;
    bool moveNumbers = false;
};

/// Everything drawn over the stones. Each kind of mark has a shape of its own, so that none
/// depends on its colour.
void paintMarks(QPainter& painter, const BoardSnapshot& snapshot, MarkOptions options = {},
                BoardStyle style = {});

} // namespace banmen
