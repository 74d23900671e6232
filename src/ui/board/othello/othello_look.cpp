#include "ui/board/othello/othello_look.h"

#include "ui/board/board_painting.h"

#include <QPainter>

namespace banmen::othello {
namespace {

void paintFibres(QPainter& painter, const QRectF& felt)
{
    Scatter scatter;
    const QRectF inner = BoardGeometry::grown(felt, -5);
    for (const QColor& shade : {QColor(255, 255, 255, 11), QColor(0, 0, 0, 14)}) {
        QList<QLineF> fibres;
        for (int i = 0; i < 3000; ++i) {
            const QPointF start(scatter(inner.left(), inner.right()),
                                scatter(inner.top(), inner.bottom()));
            fibres.append({start, start + QPointF(scatter(-5, 5), scatter(-5, 5))});
        }
        painter.setPen(QPen(shade, 0));
        painter.drawLines(fibres);
    }
}

class OthelloLook final : public GameLook {
public:
    void paintSurface(QPainter& painter, BoardGeometry geometry, Finish finish) const override
    {
        const bool stark = finish == Finish::Stark;
        const QRectF frame = geometry.boardRect();
        painter.setPen(QPen(QColor(255, 255, 255, stark ? 255 : 36), 2));
        painter.setBrush(blend(frame.topLeft(), frame.bottomRight(), 0x343b39, 0x181d1c));
        painter.drawRoundedRect(frame, 22, 22);

        const QRectF felt = geometry.cellsRect();
        QRadialGradient light(felt.center() - QPointF(60, 110), felt.width() * 0.8);
        light.setColorAt(0, QColor(0x2c9c68));
        light.setColorAt(1, QColor(0x166b46));
        painter.setPen(QPen(QColor(0x0c1512), 4));
        painter.setBrush(stark ? QBrush(QColor(0x00873e)) : light);
        painter.drawRoundedRect(felt, 3, 3);
        if (finish == Finish::Textured)
            paintFibres(painter, felt);

        const QColor lineColor(stark ? 0x000000 : 0x0e4730);
        painter.setPen(QPen(lineColor, stark ? 5 : 2.4, Qt::SolidLine, Qt::FlatCap));
        for (int line = 1; line < geometry.size; ++line) {
            const qreal at = line * BoardGeometry::cell;
            painter.drawLine(QLineF(at, 0, at, felt.bottom()));
            painter.drawLine(QLineF(0, at, felt.right(), at));
        }
        painter.setBrush(lineColor);
        for (const QPointF point : starPoints(geometry.size))
            painter.drawEllipse(point, 5, 5);
    }

    [[nodiscard]] std::vector<QPointF> starPoints(int size) const override
    {
        const qreal first = 2 * BoardGeometry::cell;
        const qreal last = (size - 2) * BoardGeometry::cell;
        return {{first, first}, {first, last}, {last, first}, {last, last}};
    }

    void paintStone(QPainter& painter, Color color) const override
    {
        const bool black = color == Color::Black;
        const qreal radius = stoneRadius();
        const QPointF lit(-radius * 0.6, -radius);
        painter.setPen(Qt::NoPen);
        // A bevelled rim, and inside it a face that is almost flat.
        painter.setBrush(
            blend(lit, -lit, black ? 0x62686b : 0xffffff, black ? 0x040505 : 0xb4b2a8));
        painter.drawEllipse(QPointF(), radius, radius);
        painter.setBrush(
            blend(lit, -lit, black ? 0x383c3f : 0xfdfcf8, black ? 0x111314 : 0xe2e0d6));
        painter.drawEllipse(QPointF(), radius - 3.5, radius - 3.5);
    }

    [[nodiscard]] bool playsOnLines() const override { return false; }
    [[nodiscard]] qreal stoneRadius() const override { return 41; }
    [[nodiscard]] QColor coordinateColor() const override { return {0xc5cec8}; }
};

} // namespace

const GameLook& look()
{
    static const OthelloLook instance;
    return instance;
}

} // namespace banmen::othello
