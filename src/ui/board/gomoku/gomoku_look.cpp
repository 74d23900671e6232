#include "ui/board/gomoku/gomoku_look.h"

#include "ui/board/board_painting.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace banmen::gomoku {
namespace {

void paintGrain(QPainter& painter, const QRectF& wood)
{
    Scatter scatter;
    const qreal unit = wood.width() / 100;
    painter.save();
    // The lines are too faint to show their steps, and smoothing them would stall the window.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    for (int i = 0; i < 110; ++i) {
        // Neighbouring lines sway together, as growth rings do.
        const qreal x = scatter(wood.left() + 2.5 * unit, wood.right() - 2.5 * unit);
        const qreal sway = 2 * unit * std::sin(x / unit / 11);
        QPainterPath line(QPointF(x, wood.top()));
        line.cubicTo(x + sway + scatter(-0.5, 0.5) * unit, wood.top() + 35 * unit, x - sway,
                     wood.top() + 70 * unit, x + scatter(-0.4, 0.4) * unit, wood.bottom());
        const QColor shade(130, 76, 20, static_cast<int>(scatter(5, 20)));
        painter.setPen(QPen(shade, scatter(0.08, 0.5) * unit, Qt::SolidLine, Qt::FlatCap));
        painter.drawPath(line);
    }
    painter.restore();
}

class GomokuLook final : public GameLook {
public:
    void paintSurface(QPainter& painter, BoardGeometry geometry, Finish finish) const override
    {
        const bool stark = finish == Finish::Stark;
        const QRectF wood = geometry.boardRect();
        const qreal unit = wood.width() / 1000;
        painter.setPen(QPen(QColor(0xb98a48), 2 * unit));
        painter.setBrush(stark ? QBrush(QColor(0xf5c45e))
                               : blend(wood.topLeft(), wood.bottomRight(), 0xf0cf8f, 0xdcab62));
        painter.drawRoundedRect(wood, 20 * unit, 20 * unit);
        if (finish == Finish::Textured)
            paintGrain(painter, wood);

        const QColor ink(stark ? 0x000000 : 0x59401c);
        const QRectF grid = BoardGeometry::grown(geometry.cellsRect(), -BoardGeometry::cell / 2);
        painter.setPen(QPen(ink, (stark ? 3.2 : 1.7) * unit, Qt::SolidLine, Qt::FlatCap));
        for (int line = 1; line < geometry.size - 1; ++line) {
            const qreal at = grid.left() + line * BoardGeometry::cell;
            painter.drawLine(QLineF(at, grid.top(), at, grid.bottom()));
            painter.drawLine(QLineF(grid.left(), at, grid.right(), at));
        }
        painter.setPen(QPen(ink, 3.2 * unit, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(grid);
        painter.setBrush(ink);
        for (const QPointF point : starPoints(geometry.size))
            painter.drawEllipse(point, 7, 7);
    }

    [[nodiscard]] std::vector<QPointF> starPoints(int size) const override
    {
        const int inset = size >= 13 ? 3 : 2;
        std::vector<QPointF> points;
        for (const int column : {inset, size - 1 - inset}) {
            for (const int row : {inset, size - 1 - inset})
                points.push_back(BoardGeometry::centerOf({column, row}));
        }
        if (size % 2 == 1)
            points.push_back(BoardGeometry::centerOf({size / 2, size / 2}));
        return points;
    }

    void paintStone(QPainter& painter, Color color) const override
    {
        const bool black = color == Color::Black;
        const qreal radius = stoneRadius();
        QRadialGradient dome(QPointF(-0.35, -0.42) * radius, 1.5 * radius);
        dome.setColorAt(0, QColor(black ? 0x7b8084 : 0xffffff));
        dome.setColorAt(0.4, QColor(black ? 0x282b2d : 0xf7f6f1));
        dome.setColorAt(1, QColor(black ? 0x040505 : 0xbfbcb1));
        painter.setPen(Qt::NoPen);
        painter.setBrush(dome);
        painter.drawEllipse(QPointF(), radius, radius);
    }

    [[nodiscard]] bool playsOnLines() const override { return true; }
    [[nodiscard]] qreal stoneRadius() const override { return 46; }
    [[nodiscard]] QColor coordinateColor() const override { return {0x5e421a}; }
};

} // namespace

const GameLook& look()
{
    static const GomokuLook instance;
    return instance;
}

} // namespace banmen::gomoku
