#include "ui/analyse/review_graph.h"

#include "text/coach_messages.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace banmen {
namespace {

constexpr QRgb blackArea = 0x343b38;
constexpr QRgb whiteArea = 0xe9e6dd;
constexpr QRgb mistakeColor = 0xf2a12e;
constexpr QRgb blunderColor = 0xe5432e;

} // namespace

ReviewPlot::ReviewPlot(const Review& review, GraphUnit unit, const QRectF& area,
                       const QFontMetricsF& metrics)
    : m_review(review),
      m_isInDiscs(unit == GraphUnit::Discs && review.position(0).traits().wonByCount
                  && review.hasScores()),
      m_area(area),
      m_plot(area.adjusted(metrics.horizontalAdvance(QStringLiteral("100%")) + 6, 6, -6, -6))
{
    constexpr double step = 8;
    for (int plies = 0; m_isInDiscs && plies <= review.plies(); ++plies) {
        const double score = valueAt(plies).value_or(0);
        m_top = std::max({m_top, step, step * std::ceil(score / step)});
        m_bottom = std::min({m_bottom, -step, step * std::floor(score / step)});
    }
}

QPointF ReviewPlot::pointOf(int plies) const
{
    return {m_plot.left() + m_plot.width() * plies / std::max(m_review.plies(), 1),
            heightOf(valueAt(plies).value_or(0))};
}

qreal ReviewPlot::heightOf(double value) const
{
    return m_plot.bottom() - m_plot.height() * (value - m_bottom) / (m_top - m_bottom);
}

int ReviewPlot::pliesAt(QPointF point) const
{
    // A click on a mark means that move, although the moves lie closer together than that.
    for (const int ply : m_review.mistakes()) {
        if ((pointOf(ply + 1) - point).manhattanLength() < 6)
            return ply + 1;
    }
    return qRound(std::clamp((point.x() - m_plot.left()) / m_plot.width(), 0.0, 1.0)
                  * m_review.plies());
}

void ReviewPlot::paint(QPainter& painter, const QColor& ink) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ink);
    const QRectF axis(m_area.topLeft(), QPointF(m_plot.left() - 4, m_area.bottom()));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignTop,
                     m_isInDiscs ? CoachMessages::discs(m_top, true) : CoachMessages::percent(1));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignBottom,
                     m_isInDiscs ? CoachMessages::discs(m_bottom, true)
                                 : CoachMessages::percent(0));

    // As far as the review has come without a gap.
    QPolygonF curve;
    for (int plies = 0; plies <= m_review.plies() && valueAt(plies); ++plies)
        curve << pointOf(plies);
    const qreal middle = heightOf(0);
    if (curve.size() > 1) {
        const QPolygonF area = QPolygonF(curve) << QPointF(curve.back().x(), middle)
                                                << QPointF(m_plot.left(), middle);
        for (const auto& [half, color] :
             {std::pair(QRectF(m_area.topLeft(), QPointF(m_area.right(), middle)), blackArea),
              {QRectF(QPointF(m_area.left(), middle), m_area.bottomRight()), whiteArea}}) {
            painter.save();
            painter.setClipRect(half);
            painter.setPen(Qt::NoPen);
            painter.setBrush(
                QColor(qGray(ink.rgb()) > 150 && color == blackArea ? 0x0c0f0e : color));
            painter.drawPolygon(area);
            painter.restore();
        }
    }
    painter.setPen(QPen(ink, 0.6));
    painter.drawLine(QLineF(m_plot.left(), middle, m_plot.right(), middle));
    painter.setPen(QPen(ink, 1.3));
    painter.drawPolyline(curve);
    paintMistakes(painter, ink == Qt::black);
}

std::optional<double> ReviewPlot::valueAt(int plies) const
{
    const auto value = m_isInDiscs ? m_review.blackScore(plies) : m_review.blackChance(plies);
    if (!value)
        return std::nullopt;
    return m_isInDiscs ? *value : *value - 0.5;
}

void ReviewPlot::paintMistakes(QPainter& painter, bool isOnPaper) const
{
    painter.setPen(QPen(Qt::white, 1));
    for (const int ply : m_review.mistakes()) {
        const QPointF at = pointOf(ply + 1);
        if (m_review.at(ply)->label == Label::Blunder) {
            painter.setBrush(QColor(isOnPaper ? 0 : blunderColor));
            painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(at));
        } else {
            painter.setBrush(QColor(isOnPaper ? 0 : mistakeColor));
            painter.drawEllipse(at, 3.6, 3.6);
        }
    }
}

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::showReview(const Review& review, GraphUnit unit, int plies)
{
    m_review = &review;
    m_unit = unit;
    m_plies = plies;
    update();
}

ReviewPlot ReviewGraph::plot() const
{
    return {*m_review, m_unit, rect(), QFontMetricsF(font())};
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_review)
        return;
    const QPalette colors = window()->palette();
    const ReviewPlot shown = plot();
    QPainter painter(this);
    shown.paint(painter, colors.dark().color());
    painter.setPen(QPen(colors.highlight(), 2));
    painter.drawLine(QLineF(shown.pointOf(m_plies).x(), 0, shown.pointOf(m_plies).x(), height()));
    painter.setBrush(Qt::NoBrush);
    if (hasFocus())
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
}

void ReviewGraph::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event)
{
    event->setAccepted(m_review != nullptr && event->buttons().testFlag(Qt::LeftButton));
    if (event->isAccepted())
        emit positionChosen(plot().pliesAt(event->position()));
}

} // namespace banmen
