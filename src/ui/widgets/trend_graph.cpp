#include "ui/widgets/trend_graph.h"

#include "coach/rating.h"
#include "text/messages.h"
#include "ui/widgets/announcement.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace banmen {

namespace {

/// Shown above and below a rating, so that the nearest levels are in sight.
constexpr double headroom = 220;
constexpr std::size_t mostDots = 60;

} // namespace

Trend ratingTrend(GameKind game, QString title, std::vector<DatedValue> ratings)
{
    const auto [least, most] = std::ranges::minmax(ratings, {}, &DatedValue::value);
    Trend trend{
        std::move(title), std::move(ratings), {}, least.value - headroom, most.value + headroom};
    if (trend.points.size() == 1)
        trend.points.clear();
    for (int number = Level::weakest; number <= Level::strongest; ++number) {
        const double value = ratingOf(game, Level(number));
        trend.guides.push_back(
            {value,
             QStringLiteral("%1 · %2").arg(Messages::name(Level(number))).arg(qRound(value))});
    }
    return trend;
}

TrendGraph::TrendGraph(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
}

void TrendGraph::showTrend(Trend trend)
{
    m_trend = std::move(trend);
    const auto& points = m_trend.points;
    m_firstChoice =
        static_cast<int>(std::ranges::find_if(points,
                                              [](const DatedValue& point) {
                                                  return point.game != 0 || !point.puzzle.isEmpty();
                                              })
                         - points.begin());
    const bool hasChoices = m_firstChoice < std::ssize(points);
    m_current = hasChoices ? static_cast<int>(points.size()) - 1 : -1;
    setFocusPolicy(hasChoices ? Qt::TabFocus : Qt::NoFocus);
    setCursor(hasChoices ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleName(m_trend.title);
    setAccessibleDescription(hasChoices ? tr("Left and Right choose a point, and Enter opens it")
                                        : QString());
    update();
}

void TrendGraph::pointAt(int index)
{
    if (m_current >= 0)
        m_current = std::clamp(index, m_firstChoice, static_cast<int>(m_trend.points.size()) - 1);
    update();
}

QString TrendGraph::wordsFor(const DatedValue& point) const
{
    const QString value = QString::number(qRound(point.value)) + m_trend.unit;
    return point.date.isEmpty() ? value : point.date + QStringLiteral(" · ") + value;
}

void TrendGraph::mouseMoveEvent(QMouseEvent* event)
{
    const auto nearest = std::ranges::min_element(std::as_const(m_curve), {}, [&](QPointF point) {
        return std::abs(point.x() - event->position().x());
    });
    pointAt(static_cast<int>(nearest - m_curve.cbegin()));
}

void TrendGraph::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (m_current >= 0 && event->button() == Qt::LeftButton)
        emit pointChosen(m_trend.points[m_current]);
}

void TrendGraph::leaveEvent(QEvent* /*event*/)
{
    update();
}

void TrendGraph::keyPressEvent(QKeyEvent* event)
{
    if (m_current >= 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        pointAt(m_current + (event->key() == Qt::Key_Left ? -1 : 1));
        announce(wordsFor(m_trend.points[m_current]));
    } else if (m_current >= 0
               && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit pointChosen(m_trend.points[m_current]);
    } else {
        event->ignore();
    }
}

void TrendGraph::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette colors = window()->palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colors.highlight(), 2) : QPen(colors.midlight(), 1));
    painter.setBrush(colors.base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);

    const QRectF inner = QRectF(rect()).adjusted(16, 10, -16, -8);
    QFont heading = font();
    heading.setBold(true);
    painter.setFont(heading);
    painter.setPen(colors.text().color());
    QRectF title;
    painter.drawText(inner, Qt::TextWordWrap, m_trend.title, &title);
    painter.setFont(font());

    const int line = fontMetrics().height();
    // A narrow graph keeps only the figure that ends each label.
    constexpr int linesOfWideGraph = 16;
    const auto shown = [&](const QString& label) {
        return width() < linesOfWideGraph * line ? label.section(u' ', -1) : label;
    };
    int legend = 0;
    for (const Trend::Guide& guide : m_trend.guides)
        legend = std::max(legend, fontMetrics().horizontalAdvance(shown(guide.label)) + 8);
    const QRectF plot = inner.adjusted(legend, title.height() + 0.6 * line, -4, -1.2 * line);
    const auto heightOf = [&](double value) {
        return plot.bottom()
               - plot.height() * (value - m_trend.bottom) / (m_trend.top - m_trend.bottom);
    };

    qreal lastLabel = plot.bottom() + line;
    for (const auto& [value, label] : m_trend.guides) {
        const qreal y = heightOf(value);
        if (value < m_trend.bottom || value > m_trend.top || y > lastLabel - 0.8 * line)
            continue;
        lastLabel = y;
        painter.setPen(QPen(colors.mid(), 1, Qt::DashLine));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colors.dark().color());
        painter.drawText(QRectF(inner.left(), y - line, legend, 2 * line), Qt::AlignVCenter,
                         shown(label));
    }

    const std::vector<DatedValue>& points = m_trend.points;
    if (points.empty())
        return;
    const QRectF axis(plot.bottomLeft(), inner.bottomRight());
    const bool isPointed = m_current >= 0 && (hasFocus() || underMouse());
    painter.setPen(colors.dark().color());
    if (isPointed) {
        painter.drawText(axis, Qt::AlignBottom | Qt::AlignRight, wordsFor(points[m_current]));
    } else {
        if (fontMetrics().horizontalAdvance(points.front().date + points.back().date + u'W')
            < axis.width())
            painter.drawText(axis, Qt::AlignBottom, points.front().date);
        painter.drawText(axis, Qt::AlignBottom | Qt::AlignRight, points.back().date);
    }

    QPolygonF curve;
    const qreal stride = plot.width() / std::max<qreal>(1, static_cast<qreal>(points.size() - 1));
    for (const DatedValue& point : points)
        curve << QPointF(plot.left() + stride * static_cast<qreal>(curve.size()),
                         heightOf(point.value));
    painter.setPen(QPen(colors.highlight(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setPen(QPen(colors.highlight(), 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(points.size() <= mostDots ? curve : QPolygonF({curve.back()}));
    painter.setPen(QPen(colors.text(), 2));
    painter.setBrush(Qt::NoBrush);
    if (isPointed)
        painter.drawEllipse(curve[m_current], 7, 7);
    m_curve = curve;
}

} // namespace banmen
