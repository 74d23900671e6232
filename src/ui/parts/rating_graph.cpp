#include "ui/parts/rating_graph.h"

#include "formats/io/text.h"
#include "text/messages.h"
#include "ui/page/route_request.h"
#include "ui/widgets/form.h"

namespace banmen {

RatingGraph::RatingGraph(const Ratings& ratings, GameKind game, QWidget* parent)
    : TrendGraph(parent)
{
    setObjectName(text::toQString(traitsOf(game).name) + QStringLiteral("Rating"));
    const auto refresh = [this, &ratings, game] { showTrend(trendOf(ratings, game)); };
    connect(&ratings, &Ratings::changed, this, refresh);
    connect(this, &TrendGraph::pointChosen, this, [this](const DatedValue& point) {
        RouteRequest::post(*this, AnalyseRoute{GameInHistory{point.game}});
    });
    onLanguageChange(this, refresh);
    refresh();
}

Trend RatingGraph::trendOf(const Ratings& ratings, GameKind game)
{
    const std::vector<Ratings::Step> steps = ratings.history(game);
    std::vector<DatedValue> values{
        {steps.empty() ? QString() : steps.front().day.toString(Qt::ISODate),
         Rating(game).value()}};
    for (const Ratings::Step& step : steps)
        values.push_back({step.day.toString(Qt::ISODate), step.rating.value(), step.id});
    const Rating rating = ratings.current(game);
    const QString title = steps.empty() ? tr("%1: no rated game yet").arg(Messages::name(game))
                                        : tr("%1 rating: %2 after %n game(s)", nullptr,
                                             static_cast<int>(steps.size()))
                                              .arg(Messages::name(game))
                                              .arg(qRound(rating.value()));
    return ratingTrend(game, title, values);
}

} // namespace banmen
