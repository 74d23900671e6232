#include "ui/board/printed_board.h"

#include "ui/board/board_painting.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace banmen {
namespace {

void printGrid(QPainter& painter, BoardGeometry geometry, const GameLook& look)
{
    const QRectF grid = BoardGeometry::grown(geometry.cellsRect(),
                                             look.playsOnLines() ? -BoardGeometry::cell / 2 : 0);
    painter.setPen(QPen(Qt::black, 2.5));
    for (int line = 0; line < geometry.size; ++line) {
        const qreal at = grid.left() + line * BoardGeometry::cell;
        painter.drawLine(QLineF(at, grid.top(), at, grid.bottom()));
        painter.drawLine(QLineF(grid.left(), at, grid.right(), at));
    }
    painter.setPen(QPen(Qt::black, 6));
    painter.drawRect(grid);
    painter.setBrush(Qt::black);
    for (const QPointF point : look.starPoints(geometry.size))
        painter.drawEllipse(point, 6, 6);
}

void printStones(QPainter& painter, const BoardSnapshot& shown, qreal radius)
{
    for (const Square square : shown.board.squares()) {
        const auto stone = shown.board.at(square);
        if (!stone)
            continue;
        const QPointF center = BoardGeometry::centerOf(square);
        painter.setPen(QPen(Qt::black, 4));
        painter.setBrush(stone == Color::Black ? Qt::black : Qt::white);
        painter.drawEllipse(center, radius, radius);
        const auto played = std::ranges::find(shown.stonesInOrder, square);
        if (const auto number = played - shown.stonesInOrder.begin() + 1;
            played != shown.stonesInOrder.end())
            paintLabel(painter, center, QString::number(number), number < 100 ? 54 : 42,
                       stone == Color::Black ? Qt::white : Qt::black, true);
    }
}

} // namespace

void printBoard(QPainter& painter, const QRectF& target, const BoardSnapshot& snapshot,
                BoardStyle style)
{
    const BoardSnapshot shown = mirrored(snapshot, style.orientation);
    const BoardGeometry geometry{shown.variant.size};
    const GameLook& look = lookOf(shown.variant.game);
    painter.save();
    painter.setBrush(Qt::NoBrush);
    fitInto(painter, geometry.boardRect(), target);
    printGrid(painter, geometry, look);
    paintCoordinates(painter, shown.variant, false, style, Medium::Paper);
    printStones(painter, shown, look.stoneRadius());
    for (const auto& [square, text] : shown.labels) {
        const QPointF center = BoardGeometry::centerOf(square);
        if (shown.board.isEmpty(square))
            painter.fillRect(
                BoardGeometry::grown(BoardGeometry::cellRect(), -12).translated(center), Qt::white);
        const QString label = QString::fromStdString(text).left(4);
        paintLabel(painter, center, label,
                   std::min(70.0, 120.0 / static_cast<qreal>(std::max<qsizetype>(label.size(), 1))),
                   shown.board.holds(square, Color::Black) ? Qt::white : Qt::black, true);
    }
    painter.setPen(QPen(Qt::black, 7));
    painter.setBrush(Qt::NoBrush);
    for (const Square square : shown.flagged)
        painter.drawRect(BoardGeometry::grown(BoardGeometry::cellRect(), -3)
                             .translated(BoardGeometry::centerOf(square)));
    painter.restore();
}

QImage printedBoard(const BoardSnapshot& snapshot, BoardStyle style, int pixels)
{
    QImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    printBoard(painter, image.rect(), snapshot, style);
    painter.end();
    return image.convertToFormat(QImage::Format_Grayscale8);
}

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

} // namespace banmen
