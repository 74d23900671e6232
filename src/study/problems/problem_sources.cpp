#include "study/problems/problem_sources.h"

#include "library/own_games.h"

#include <QRandomGenerator>

#include <map>
#include <set>

namespace banmen {

std::vector<std::size_t> PuzzleOrder::matchesIn(GameKind game) const
{
    const std::vector<PuzzleSet::Entry>& entries = PuzzleSet::builtIn(game).entries();
    std::vector<std::size_t> matches;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const PuzzleSet::Entry& entry = entries[index];
        if (filter.admits(entry) && entry.rating >= leastRating && entry.rating <= mostRating)
            matches.push_back(index);
    }
    return matches;
}

std::vector<Problem> problemsFromPuzzles(const ProblemSet& set, const PuzzleOrder& order, int most,
                                         std::uint64_t seed)
{
    std::vector<std::size_t> matches = order.matchesIn(set.entry.game);
    std::ranges::shuffle(matches, QRandomGenerator(static_cast<quint32>(seed)));
    const std::set<QString> known(set.keys.begin(), set.keys.end());
    // The file is sorted by rating.
    std::map<std::size_t, Problem> drawn;
    for (auto index = matches.begin(); index != matches.end() && std::ssize(drawn) < most;
         ++index) {
        Problem problem = problemOf(PuzzleSet::builtIn(set.entry.game).at(*index));
        if (!known.contains(QString::fromStdString(problem.key())))
            drawn.emplace(*index, std::move(problem));
    }
    std::vector<Problem> problems;
    problems.reserve(drawn.size());
    for (auto& [index, problem] : drawn)
        problems.push_back(std::move(problem));
    return problems;
}

std::vector<Problem> problemsFromMistakes(Database& database, const ProblemSet& set, int most)
{
    constexpr int mostGames = 200;
    std::set<QString> known(set.keys.begin(), set.keys.end());
    std::vector<Problem> problems;
    for (const OwnGame& own : ownGames(database, set.entry.game, OwnGames::WithReview, mostGames)) {
        for (const int ply : own.review.mistakes(own.color)) {
            Problem problem = problemAt(own.review, ply);
            if (std::ssize(problems) < most && problem.game.hasNext()
                && known.insert(QString::fromStdString(problem.key())).second)
                problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace banmen
