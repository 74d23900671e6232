#pragma once

#include "play/board_snapshot.h"
#include "ui/board/board_style.h"

#include <QImage>
#include <QPageSize>

namespace banmen {

/// A diagram in black and white, for paper. It numbers `stonesInOrder`, writes the labels, and
/// frames the flagged squares.
void printBoard(QPainter& painter, const QRectF& target, const BoardSnapshot& snapshot,
                BoardStyle style = {});
/// The same as a picture.
[[nodiscard]] QImage printedBoard(const BoardSnapshot& snapshot, BoardStyle style, int pixels);

/// Letter where the system uses American measures, and A4 elsewhere.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

} // namespace banmen
