#include "ui/history/rating_graph.h"

#include "formats/text.h"
#include "text/messages.h"
#include "ui/widgets/form.h"

#include <QPainter>

#include <algorithm>

namespace banmen {
namespace {

/// Shown above and below the curve, so that the nearest levels are in sight.
constexpr double headroom = 220;
constexpr std::size_t mostDots = 60;

} // namespace

RatingGraph::RatingGraph(const Ratings& ratings, GameKind game, QWidget* parent)
    : QWidget(parent), m_ratings(ratings), m_game(game)
{
    setObjectName(text::toQString(traitsOf(game).name) + QStringLiteral("Rating"));
    connect(&ratings, &Ratings::changed, this, &RatingGraph::refresh);
    refresh();
    onLanguageChange(this, [this] { refresh(); });
}

void RatingGraph::refresh()
{
    m_steps = m_ratings.history(m_game);
    const Rating rating = m_ratings.current(m_game);
    setAccessibleName(m_steps.empty() ? tr("%1: no rated game yet").arg(Messages::name(m_game))
                                      : tr("%1: %2 after %n game(s). Your match is level %3",
                                           nullptr, static_cast<int>(m_steps.size()))
                                            .arg(Messages::name(m_game))
                                            .arg(qRound(rating.value()))
                                            .arg(rating.evenLevel().number()));
    update();
}

void RatingGraph::paintEvent(QPaintEvent* /*event*/)
{
    std::vector<double> values{Rating(m_game).value()};
    for (const Ratings::Step& step : m_steps)
        values.push_back(step.rating.value());
    const double bottom = std::ranges::min(values) - headroom;
    const double top = std::ranges::max(values) + headroom;

    const QPalette colors = window()->palette();
    const int line = fontMetrics().height();
    const QRectF inner = QRectF(rect()).adjusted(16, 10, -16, -8);
    const int legend = fontMetrics().horizontalAdvance(Messages::name(Level(Level::strongest))
                                                       + QStringLiteral(" · 00000"));
    const QRectF plot = inner.adjusted(legend, 1.6 * line, -4, -1.2 * line);
    const auto heightOf = [&](double value) {
        return plot.bottom() - plot.height() * (value - bottom) / (top - bottom);
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.midlight(), 1));
    painter.setBrush(colors.base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);

    qreal lastLabel = plot.bottom() + line;
    for (int number = Level::weakest; number <= Level::strongest; ++number) {
        const double value = ratingOf(m_game, Level(number));
        const qreal y = heightOf(value);
        if (value < bottom || value > top || y > lastLabel - 0.8 * line)
            continue;
        lastLabel = y;
        painter.setPen(QPen(colors.mid(), 1, Qt::DashLine));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colors.dark().color());
        painter.drawText(
            QRectF(inner.left(), y - line, legend, 2 * line), Qt::AlignVCenter,
            QStringLiteral("%1 · %2").arg(Messages::name(Level(number))).arg(qRound(value)));
    }

    if (!m_steps.empty()) {
        const QRectF axis(plot.bottomLeft(), inner.bottomRight());
        painter.drawText(axis, Qt::AlignBottom, m_steps.front().day.toString(Qt::ISODate));
        painter.drawText(axis, Qt::AlignBottom | Qt::AlignRight,
                         m_steps.back().day.toString(Qt::ISODate));

        QPolygonF curve;
        const qreal stride = plot.width() / static_cast<qreal>(m_steps.size());
        for (const double value : values)
            curve << QPointF(plot.left() + stride * static_cast<qreal>(curve.size()),
                             heightOf(value));
        painter.setPen(QPen(colors.highlight(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(curve);
        painter.setPen(QPen(colors.highlight(), 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(m_steps.size() <= mostDots ? curve : QPolygonF({curve.back()}));
    }

    QFont heading = font();
    heading.setBold(true);
    painter.setFont(heading);
    painter.setPen(colors.text().color());
    painter.drawText(inner, Qt::AlignTop, accessibleName());
}

} // namespace banmen
