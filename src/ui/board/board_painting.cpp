#include "ui/board/board_painting.h"

#include "rules/hash_mix.h"
#include "rules/notation.h"
#include "rules/rules.h"
#include "rules/symmetry.h"

#include <QGuiApplication>
#include <QPainter>

namespace banmen {

qreal Scatter::operator()(qreal least, qreal most)
{
    return least + (most - least) * static_cast<qreal>(hashMix(++m_count) >> 11) * 0x1p-53;
}

QLinearGradient blend(QPointF from, QPointF to, QRgb fromColor, QRgb toColor)
{
    QLinearGradient gradient(from, to);
    gradient.setColorAt(0, QColor(fromColor));
    gradient.setColorAt(1, QColor(toColor));
    return gradient;
}

void paintLabel(QPainter& painter, QPointF center, const QString& text, qreal height,
                const QColor& color, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(height));
    font.setBold(bold);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(color);
    // Centred on the height of a digit, since fonts differ in the room they leave above and below.
    painter.drawText(center + QPointF(-metrics.horizontalAdvance(text) / 2, 0.36 * height), text);
}

void paintBoardShadow(QPainter& painter, BoardGeometry geometry)
{
    constexpr int layers = 8;
    const qreal room = geometry.boardRect().left() - geometry.sceneRect().left();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(50, 38, 15, 9));
    for (int layer = 1; layer <= layers; ++layer) {
        const qreal spread = 0.7 * room * layer / layers;
        const QRectF shadow = BoardGeometry::grown(geometry.boardRect(), spread);
        painter.drawRoundedRect(shadow.translated(0, 0.3 * room), 1.6 * room + spread,
                                1.6 * room + spread);
    }
}

void paintCoordinates(QPainter& painter, const Variant& variant, bool columnDigits,
                      BoardStyle style, Medium medium)
{
    const BoardGeometry geometry{variant.size};
    const bool isPrinted = medium == Medium::Paper;
    const QColor color = isPrinted ? Qt::black : lookOf(variant.game).coordinateColor();
    // A printed diagram may be only five centimetres wide.
    const qreal height = (isPrinted ? 1.5 : 1) * (10 + 0.021 * geometry.extent());
    // Beside the line through the squares on which a label holds.
    const auto placeOf = [&](Square one, Square another) {
        const QPointF first =
            BoardGeometry::centerOf(mirrored(one, variant.size, style.orientation));
        const QPointF second =
            BoardGeometry::centerOf(mirrored(another, variant.size, style.orientation));
        const qreal offset = -geometry.margin() / 2;
        return first.x() == second.x() ? QPointF(first.x(), offset - 0.08 * height)
                                       : QPointF(offset, first.y());
    };
    for (int i = 0; i < variant.size; ++i) {
        const QPointF place = placeOf({i, 0}, {i, 1});
        const QChar small = QLatin1Char(columnLetter(i));
        const QString letter = style.capitals ? small.toUpper() : small;
        if (columnDigits) {
            // Smaller and lower, so that "a" and "1" do not read as the square a1.
            const qreal gap = (i < 9 ? 0.34 : 0.5) * height;
            paintLabel(painter, place - QPointF(gap, 0), letter, height, color);
            paintLabel(painter, place + QPointF(0.46 * height, 0.24 * height),
                       QString::number(i + 1), 0.72 * height, color, true);
        } else {
            paintLabel(painter, place, letter, height, color);
        }
        paintLabel(painter, placeOf({0, i}, {1, i}), QString::number(rowNumber(variant, i)), height,
                   color);
    }
}

void paintStoneShadow(QPainter& painter, qreal radius)
{
    const QPointF center(2, 5);
    const qreal reach = radius + 7;
    QRadialGradient shadow(center, reach);
    shadow.setColorAt(0.72, QColor(0, 0, 0, 110));
    shadow.setColorAt(1, QColor(0, 0, 0, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow);
    painter.drawEllipse(center, reach, reach);
}

void paintStones(QPainter& painter, const GameLook& look, const Board& board, bool shadows)
{
    for (const Square square : board.squares()) {
        const auto stone = board.at(square);
        if (!stone)
            continue;
        painter.save();
        painter.translate(BoardGeometry::centerOf(square));
        if (shadows)
            paintStoneShadow(painter, look.stoneRadius());
        look.paintStone(painter, *stone);
        painter.restore();
    }
}

void fitInto(QPainter& painter, const QRectF& source, const QRectF& target)
{
    const qreal scale =
        std::min(target.width() / source.width(), target.height() / source.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-source.center());
}

} // namespace banmen
