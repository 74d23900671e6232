#pragma once

#include "rules/board.h"
#include "rules/variant.h"
#include "ui/board/board_geometry.h"

#include <QColor>

#include <cstdint>
#include <vector>

class QPainter;

namespace banmen {

enum class Finish : std::uint8_t {
    Smooth, ///< Enough for a small picture.
    Textured,
    Stark, ///< Flat, with heavy lines, for high contrast.
};

/// How one game is painted. It has no state.
class GameLook {
public:
    virtual ~GameLook() = default;

    /// The empty board.
    virtual void paintSurface(QPainter& painter, BoardGeometry geometry, Finish finish) const = 0;
    /// A stone of stoneRadius() about the origin, without its shadow.
    virtual void paintStone(QPainter& painter, Color color) const = 0;
    /// Whether the stones stand where the lines cross, and not between them.
    [[nodiscard]] virtual bool playsOnLines() const = 0;
    /// The centres of the dots that help the eye to find its place.
    [[nodiscard]] virtual std::vector<QPointF> starPoints(int size) const = 0;
    [[nodiscard]] virtual qreal stoneRadius() const = 0;
    [[nodiscard]] virtual QColor coordinateColor() const = 0;
};

[[nodiscard]] const GameLook& lookOf(GameKind game);

} // namespace banmen
