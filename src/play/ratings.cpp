#include "play/ratings.h"

#include "library/library.h"

namespace banmen {

Ratings::Ratings(Library& library) : m_library(library)
{
    connect(&library, &Library::saved, this, [this](const Game& game) {
        if (ratedResultOf(game))
            reload();
    });
    connect(&library, &Library::removed, this, &Ratings::reload);
    connect(&library, &Library::restored, this, &Ratings::reload);
    reload();
}

std::vector<Ratings::Step> Ratings::history(GameKind game) const
{
    std::vector<Step> steps;
    Rating rating(game);
    for (const auto& [id, day, result] : m_results) {
        if (result.game == game) {
            rating.add(result.level, result.points);
            steps.push_back({id, day, rating});
        }
    }
    return steps;
}

Rating Ratings::current(GameKind game) const
{
    const auto steps = history(game);
    return steps.empty() ? Rating(game) : steps.back().rating;
}

std::optional<double> Ratings::changeBy(GameKind game, GameId id) const
{
    const auto steps = history(game);
    if (steps.empty() || steps.back().id != id)
        return std::nullopt;
    const Rating before = steps.size() > 1 ? steps[steps.size() - 2].rating : Rating(game);
    return steps.back().rating.value() - before.value();
}

void Ratings::reload()
{
    m_library.ask(storedResults, this, [this](const std::vector<StoredResult>& results) {
        m_results = results;
        emit changed();
    });
}

} // namespace banmen
