#include "ui/board_picture.h"

#include "ui/board_painting.h"

#include <QPainter>

namespace banmen {

void BoardPicture::setSnapshot(BoardSnapshot snapshot)
{
    m_snapshot = std::move(snapshot);
    update();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/)
{
    const BoardGeometry geometry{m_snapshot.variant.size};
    const GameLook& look = lookOf(m_snapshot.variant.game);
    QPainter painter(this);
    fitInto(painter, geometry.sceneRect(), rect());
    paintBoardShadow(painter, geometry);
    look.paintSurface(painter, geometry, false);
    paintStones(painter, look, m_snapshot.board, true);
    paintMarks(painter, m_snapshot);
}

} // namespace banmen
