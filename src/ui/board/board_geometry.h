#pragma once

#include "rules/move.h"

#include <QRectF>

#include <cmath>

namespace banmen {

/// Where things lie in the scene. Each square, or intersection, has a cell around it; the first
/// cell starts at the origin, and the margin with the coordinates lies outside.
struct BoardGeometry {
    static constexpr qreal cell = 100;

    int size = 8;

    [[nodiscard]] qreal extent() const { return size * cell; }
    [[nodiscard]] qreal margin() const { return 16 + 0.046 * extent(); }
    [[nodiscard]] QRectF cellsRect() const { return {0, 0, extent(), extent()}; }
    [[nodiscard]] QRectF boardRect() const { return grown(cellsRect(), margin()); }
    /// The board with room for its shadow.
    [[nodiscard]] QRectF sceneRect() const { return grown(boardRect(), 0.016 * extent()); }

    [[nodiscard]] static QPointF centerOf(Square square)
    {
        return {(square.column + 0.5) * cell, (square.row + 0.5) * cell};
    }
    /// A cell about the origin.
    [[nodiscard]] static QRectF cellRect() { return {-cell / 2, -cell / 2, cell, cell}; }
    /// May lie off the board.
    [[nodiscard]] static Square squareAt(QPointF point)
    {
        return {static_cast<int>(std::floor(point.x() / cell)),
                static_cast<int>(std::floor(point.y() / cell))};
    }
    [[nodiscard]] static QRectF grown(const QRectF& rect, qreal by)
    {
        return rect.adjusted(-by, -by, by, by);
    }
};

} // namespace banmen
