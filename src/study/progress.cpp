#include "study/progress.h"

#include "coach/summary.h"
#include "text/opening_names.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

namespace banmen {

namespace {

using ReviewedGames = std::span<const OwnGame* const>;

void addResult(Progress::Results& results, const OwnGame& own)
{
    results.games.push_back(own.id);
    if (own.game.outcome() == Outcome::Draw)
        ++results.draws;
    else
        ++(own.game.outcome() == winFor(own.color) ? results.wins : results.losses);
}

void addResults(Progress& progress, const std::vector<OwnGame>& games)
{
    for (const OwnGame& own : games) {
        if (!own.game.outcome())
            continue;
        const QString name = openingName(own.game);
        auto row = std::ranges::find_if(progress.openings, [&](const auto& opening) {
            return opening.name == name && opening.color == own.color;
        });
        if (row == progress.openings.end())
            row = progress.openings.insert(row, {name, own.color});
        addResult(row->results, own);
        addResult(progress.results, own);
    }
    std::ranges::stable_sort(progress.openings, std::greater(),
                             [](const auto& opening) { return opening.results.games.size(); });
}

Progress::PhaseResults resultsIn(ReviewedGames games, Phase phase)
{
    Progress::PhaseResults results;
    double sum = 0;
    int count = 0;
    for (const OwnGame* own : games) {
        if (const auto accuracy = own->review.accuracy(own->color, phase)) {
            sum += *accuracy;
            ++count;
        }
        for (const Exercise& exercise : exercisesFrom(own->review, own->color)) {
            if (phaseOf(exercise.position) == phase)
                results.mistakes.push_back(exercise);
        }
    }
    if (count >= Progress::fewestGames)
        results.accuracy = sum / count;
    return results;
}

/// The mean, and its variance.
std::pair<double, double> meanOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, squares / (count - 1) / count};
}

/// The cost in each game, the latest first.
Progress::Change changeIn(std::span<const double> costs)
{
    constexpr double standardErrors = 2.2;
    if (costs.size() < Progress::fewestForChange)
        return Progress::Change::Unclear;
    const auto [late, lateVariance] = meanOf(costs.first(costs.size() / 2));
    const auto [early, earlyVariance] = meanOf(costs.last(costs.size() / 2));
    if (std::abs(late - early) <= standardErrors * std::sqrt(lateVariance + earlyVariance) + 1e-9)
        return Progress::Change::Unclear;
    return late < early ? Progress::Change::Shrinking : Progress::Change::Growing;
}

std::vector<Progress::IdeaCost> costsOf(ReviewedGames games)
{
    std::vector<Progress::IdeaCost> costs;
    std::map<const Idea*, std::vector<double>> byGame;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const OwnGame& own = *games[index];
        for (const Takeaway& takeaway : takeawaysOf(own.review, own.color)) {
            auto row = std::ranges::find(costs, takeaway.idea, &Progress::IdeaCost::idea);
            if (row == costs.end())
                row = costs.insert(row, {takeaway.idea});
            row->cost += takeaway.cost / static_cast<double>(games.size());
            for (const int ply : takeaway.plies)
                row->positions.push_back(exerciseAt(own.review, ply));
            byGame.try_emplace(takeaway.idea, games.size()).first->second[index] = takeaway.cost;
        }
    }
    std::erase_if(costs, [](const Progress::IdeaCost& row) { return row.idea->isOutcome; });
    for (Progress::IdeaCost& row : costs)
        row.change = changeIn(byGame[row.idea]);
    std::ranges::stable_sort(costs, std::greater(), &Progress::IdeaCost::cost);
    return costs;
}

} // namespace

Progress progressOf(const std::vector<OwnGame>& games)
{
    Progress progress;
    addResults(progress, games);
    std::vector<const OwnGame*> reviewed;
    for (const OwnGame& own : games) {
        if (!own.review.isComplete()) {
            progress.unreviewed.push_back(own.id);
            continue;
        }
        reviewed.push_back(&own);
        if (const auto accuracy = own.review.accuracy(own.color))
            progress.accuracy.push_back(
                {QString::fromStdString(own.game.info().date), *accuracy, own.id});
    }
    std::ranges::reverse(progress.accuracy);
    progress.reviewed = static_cast<int>(reviewed.size());
    if (!progress.tells())
        return progress;

    reviewed.resize(std::min(progress.reviewed, Progress::recentGames));
    for (const Phase phase : allPhases)
        progress.phases[static_cast<std::size_t>(phase)] = resultsIn(reviewed, phase);
    progress.costs = costsOf(reviewed);
    return progress;
}

} // namespace banmen
