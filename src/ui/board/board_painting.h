#pragma once

#include "ui/board/board_style.h"
#include "ui/board/game_look.h"

#include <QLinearGradient>

#include <cstdint>

// The parts of a board that look the same in every game. All draw in scene coordinates.

namespace banmen {

/// Numbers that look random but are the same every time, so that a texture holds still.
class Scatter {
public:
    qreal operator()(qreal least, qreal most);

private:
    std::uint64_t m_count = 0;
};

[[nodiscard]] QLinearGradient blend(QPointF from, QPointF to, QRgb fromColor, QRgb toColor);

/// Text of `height` about `center`, in the application's font.
void paintLabel(QPainter& painter, QPointF center, const QString& text, qreal height,
                const QColor& color, bool bold = false);

void paintBoardShadow(QPainter& painter, BoardGeometry geometry);
enum class Medium : std::uint8_t { Screen, Paper };
/// `columnDigits` puts each column's number beside its letter.
void paintCoordinates(QPainter& painter, const Variant& variant, bool columnDigits,
                      BoardStyle style = {}, Medium medium = Medium::Screen);
/// The shadow of a stone at the origin.
void paintStoneShadow(QPainter& painter, qreal radius);
void paintStones(QPainter& painter, const GameLook& look, const Board& board, bool shadows);

/// Makes `source`, in scene coordinates, fill the largest centred part of `target` that has its
/// shape.
void fitInto(QPainter& painter, const QRectF& source, const QRectF& target);

} // namespace banmen
