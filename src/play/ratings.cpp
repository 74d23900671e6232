#include "play/ratings.h"

#include "library/library.h"
#include "library/school_store.h"

#include <algorithm>

namespace banmen {

namespace {

std::map<GameKind, Ladder> laddersIn(Database& database)
{
    // Any win among these sets the ladder right, so older games hardly matter.
    constexpr int mostGames = 60;
    std::map<GameKind, Ladder> ladders;
    for (const GameKind game : allGames) {
        Ladder ladder(game, firstLevelFor(loadExperience(database)));
        for (const Game& played : latestCpuGames(database, game, mostGames))
            ladder.add(played);
        ladders.emplace(game, ladder);
    }
    return ladders;
}

} // namespace

Ratings::Ratings(Library& library) : m_library(library)
{
    connect(&library, &Library::saved, this, [this](const Game& game) {
        if (game.outcome() && game.info().lonePerson())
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

Ladder Ratings::ladder(GameKind game) const
{
    return m_ladders.contains(game) ? m_ladders.at(game) : Ladder(game, firstLevelFor({}));
}

bool Ratings::hasBeaten(GameKind game, Level level) const
{
    return std::ranges::any_of(m_results, [&](const StoredResult& stored) {
        const RatedResult& result = stored.result;
        return result.game == game && result.level == level && result.points == 1;
    });
}

void Ratings::reload()
{
    m_library.ask(
        [](Database& database) { return std::pair(storedResults(database), laddersIn(database)); },
        this,
        [this](const auto& answer) {
            std::tie(m_results, m_ladders) = answer;
            emit changed();
        });
}

} // namespace banmen
