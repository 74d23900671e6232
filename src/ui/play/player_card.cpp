#include "ui/play/player_card.h"

#include "text/messages.h"
#include "ui/board/board_painting.h"
#include "ui/style/icons.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace banmen {

PlayerCard::PlayerCard(QWidget* parent) : QToolButton(parent), m_arrow(inkedIcon("down"))
{
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void PlayerCard::showPlayer(const Game& game, Color color)
{
    const Position& position = game.position();
    m_game = game.variant().game;
    m_color = color;
    m_toMove = !game.outcome() && game.actor() == color;
    m_figure = position.traits().wonByCount ? QString::number(position.board().count(color))
                                            : Messages::name(color);
    setAccessibleName(Messages::playerName(game.info().players, color));
    // A player without a name is already called by the colour.
    if (m_figure == accessibleName())
        m_figure = color == game.start().toMove()
                       ? QCoreApplication::translate("PlayerCard", "First")
                       : QCoreApplication::translate("PlayerCard", "Second");
    setAccessibleDescription(m_figure);
    update();
}

QSize PlayerCard::sizeHint() const
{
    return {120, 3 * fontMetrics().height() + 8};
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette colors = window()->palette();
    const QRectF card = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(card, 12, 12);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, underMouse() && isEnabled() ? colors.alternateBase() : colors.base());
    painter.strokePath(outline, QPen(m_toMove ? colors.highlight() : colors.midlight(), 1));
    if (m_toMove) {
        QPainterPath bar;
        bar.addRect(card.left(), card.bottom() - 5, card.width(), 5);
        painter.fillPath(outline.intersected(bar), colors.highlight());
    }

    if (hasFocus()) {
        painter.setPen(QPen(colors.text(), 2));
        painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), 11, 11);
    }

    const QRectF inner = card.adjusted(11, 5, -6, -9);
    const QRectF nameLine(inner.topLeft(), QSizeF(inner.width(), fontMetrics().height()));
    const int arrowWidth = isEnabled() ? 14 : 0;
    painter.setPen(colors.text().color());
    painter.drawText(nameLine, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight,
                                              qRound(nameLine.width()) - arrowWidth));
    if (isEnabled()) {
        const QRect arrow(qRound(inner.right()) - arrowWidth, qRound(nameLine.top()) + 4,
                          arrowWidth, arrowWidth);
        m_arrow.paint(&painter, arrow);
    }

    const QRectF figureLine(nameLine.bottomLeft(), inner.bottomRight());
    const QRectF stone(figureLine.topLeft() - QPointF(2, 0),
                       QSizeF(figureLine.height(), figureLine.height()));
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * (traitsOf(m_game).wonByCount ? 1.7 : 1.15));
    painter.setFont(large);
    painter.drawText(figureLine.adjusted(stone.width() + 5, -8, 0, 7), Qt::AlignVCenter, m_figure);

    fitInto(painter, BoardGeometry::grown(BoardGeometry::cellRect(), 9), stone);
    paintStoneShadow(painter, lookOf(m_game).stoneRadius());
    lookOf(m_game).paintStone(painter, m_color);
    // Or else a black stone would vanish into a dark card.
    painter.setPen(QPen(colors.mid(), 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), lookOf(m_game).stoneRadius(), lookOf(m_game).stoneRadius());
}

} // namespace banmen
