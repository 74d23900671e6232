#include "study/puzzle_draw.h"

#include "study/course.h"

#include <algorithm>

namespace banmen {

namespace {

/// With this lead in rating, a player scores 70%.
constexpr double comfortableLead = 150;
/// A learner's puzzles may be a move longer after each so many that were solved.
constexpr int solvedForAMove = 12;
constexpr std::size_t puzzlesOnFocus = 2;
/// A fuller board hides the point from a learner, at first.
constexpr int fewStones = 32;

} // namespace

bool isLearner(const SchoolRecord& record, GameKind game)
{
    const auto [complete, all] = lessonsCompleteIn(record, game);
    return record.experience != Experience::Club && complete < all;
}

QStringList taughtThemes(const SchoolRecord& record, GameKind game)
{
    QStringList themes;
    for (const Lesson& lesson : courseOf(game)) {
        if (lesson.solvedTasksIn(record) > 0)
            themes << lesson.topics();
    }
    return themes.isEmpty() ? courseOf(game).front().topics() : themes;
}

std::set<QString> usedPuzzles(const SchoolRecord& record, GameKind game)
{
    std::set<QString> used = positionsOfCourse(game);
    for (const PuzzleAttempt& attempt : record.attempts)
        used.insert(attempt.puzzle);
    for (const Deed& deed : record.deeds) {
        if (deed.kind == Deed::Kind::Trainer)
            used.insert(deed.topic);
    }
    return used;
}

std::vector<std::size_t> drawPuzzles(const SchoolRecord& record, const PuzzleWish& wish,
                                     const std::set<QString>& skipped)
{
    using Entry = PuzzleSet::Entry;
    const PuzzleSet& set = PuzzleSet::builtIn(wish.game);
    std::set<QString> used = usedPuzzles(record, wish.game);
    used.insert(skipped.begin(), skipped.end());
    const bool isLimited = isLearner(record, wish.game);
    const QStringList taught = taughtThemes(record, wish.game);
    const auto solved = std::ranges::count_if(record.attempts, [&](const PuzzleAttempt& attempt) {
        return attempt.game == wish.game && attempt.isSolved;
    });

    std::vector<std::size_t> drawn;
    // What is wished for, the least important first.
    const std::array<std::function<bool(const Entry&)>, 5> wishes{
        [&](const Entry& entry) {
            return !isLimited || solved >= solvedForAMove || traitsOf(wish.game).wonByCount
                   || entry.stones <= fewStones;
        },
        [&](const Entry& entry) {
            return wish.focus.isEmpty() || drawn.size() >= puzzlesOnFocus
                   || entry.themes.front() == wish.focus;
        },
        [&](const Entry& entry) {
            return !isLimited || entry.turns <= 1 + solved / solvedForAMove;
        },
        [&](const Entry& entry) {
            return !isLimited || !wish.filter.theme.isEmpty()
                   || taught.contains(entry.themes.front());
        },
        [&](const Entry& entry) { return !used.contains(entry.id); }};
    const auto meets = [&](const Entry& entry, std::size_t dropped) {
        return wish.filter.admits(entry)
               && std::ranges::count(drawn, &entry - set.entries().data()) == 0
               && std::ranges::all_of(std::span(wishes).subspan(dropped),
                                      [&](const auto& holds) { return holds(entry); });
    };
    for (std::size_t dropped = 0; dropped <= wishes.size() && drawn.size() < puzzlesInASet;) {
        if (const auto index = set.near(wish.rating - comfortableLead, wish.seed + drawn.size(),
                                        [&](const Entry& entry) { return meets(entry, dropped); }))
            drawn.push_back(*index);
        else
            ++dropped;
    }
    std::ranges::sort(drawn);
    return drawn;
}

} // namespace banmen
