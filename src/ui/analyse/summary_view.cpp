#include "ui/analyse/summary_view.h"

#include "coach/tutor.h"
#include "formats/io/text.h"
#include "text/review_summary.h"
#include "ui/parts/idea_dialog.h"

#include <QUrl>

#include <utility>

namespace banmen {

SummaryView::SummaryView(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(this, &QLabel::linkActivated, this, &SummaryView::follow);
}

void SummaryView::showReview(const Review& review, std::optional<Color> player,
                             std::span<const Departure> departures)
{
    const QString link = QStringLiteral("<a href=\"%1:%2\">%3</a>");
    const ReviewSummary::Markup links{
        [&](const Idea& idea, const QString& name) {
            return link.arg(u"idea", text::toQString(idea.id), name.toHtmlEscaped());
        },
        [&](int ply, const QString& number) {
            return link.arg(u"move", QString::number(ply + 1), number);
        }};
    QString html;
    for (const auto& [title, lines] : ReviewSummary::of(review, player, links, departures))
        html += QStringLiteral("<p><b>%1</b><br>%2</p>").arg(title, lines.join(u"<br>"));
    m_game = review.position(0).variant().game;
    setText(html);
}

void SummaryView::follow(const QString& target)
{
    const QUrl link(target);
    if (link.scheme() == u"move")
        emit positionChosen(link.path().toInt());
    else if (const Idea* idea = findIdea(tutorOf(m_game).ideaTable(), link.path().toStdString()))
        IdeaDialog::explain(m_game, *idea, window());
}

} // namespace banmen
