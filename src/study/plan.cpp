#include "study/plan.h"

#include "formats/io/text.h"
#include "study/days.h"
#include "study/puzzle_draw.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace banmen {

namespace {

using Kind = DrillRequest::Kind;

/// More would crowd out the rest of the day. The others wait, or are done on Learn.
constexpr int mostDueInADay = 5;
constexpr int trainedInADay = 3;
// What each step takes.
constexpr int dueMinutes = 2;
constexpr int rulesMinutes = 2;
constexpr int lessonMinutes = 4;
constexpr int puzzleMinutes = 3;
constexpr int gameMinutes = 6;

class Planner {
public:
    explicit Planner(const PlanFacts& facts)
        : m_facts(facts),
          m_record(facts.record),
          m_game(facts.game),
          m_today(dayAt(facts.now, facts.record.deeds))
    {
    }

    /// A newcomer begins with the rules, and has nothing due yet.
    [[nodiscard]] std::optional<PlanStep> first() const
    {
        const auto isEarlier = [&](const Deed& deed) {
            return deed.game == m_game && deed.day < m_today;
        };
        if (m_record.experience == Experience::Newcomer
            && std::ranges::none_of(m_record.deeds, isEarlier))
            return PlanStep{DrillRequest{Kind::HowToPlay, m_game}, rulesMinutes,
                            !today(Deed::Kind::Rules).empty()};
        return due();
    }

    [[nodiscard]] PlanStep lesson() const
    {
        const QStringList done = today(Deed::Kind::Lesson);
        const QStringList begun = done + today(Deed::Kind::Task);
        const std::optional<Lesson> weak =
            costliest() ? lessonOn(m_game, costliest()->id) : std::nullopt;
        std::optional<Lesson> chosen = findLesson(m_game, begun.value(0));
        // A lesson that has been begun is finished first.
        const Lesson* next = nextLesson(m_record, m_game);
        const bool isBegun = next != nullptr && next->solvedTasksIn(m_record) > 0;
        if (!chosen && !isBegun && weak && !weak->isCompleteIn(m_record))
            chosen = weak;
        if (!chosen && next != nullptr)
            chosen = *next;
        if (!chosen)
            return trainer();
        return {.drill = DrillRequest{Kind::Lesson, m_game, chosen->id()},
                .minutes = lessonMinutes,
                .isDone = !done.empty(),
                .count = chosen->isCompleteIn(m_record)
                             ? 0
                             : static_cast<int>(chosen->openTasksIn(m_record).size()),
                .costliest = weak && weak->id() == chosen->id() ? costliest() : nullptr,
                .picture = chosen->picture()};
    }

    [[nodiscard]] PlanStep puzzles() const
    {
        // Too few puzzles would soon come again.
        constexpr int fewestOnATheme = 30;
        const int left =
            std::max(0, puzzlesInASet - static_cast<int>(today(Deed::Kind::Puzzle).size()));
        PlanStep step{.drill = DrillRequest{Kind::Puzzles, m_game, {}, m_facts.puzzles},
                      .minutes = puzzleMinutes,
                      .isDone = left == 0,
                      .count = left,
                      .isOnTaught = isLearner(m_record, m_game)};
        const QString weak = costliest() ? text::toQString(costliest()->id) : QString();
        if (!weak.isEmpty()
            && PuzzleFilter{weak, m_facts.puzzles.rule}.countIn(m_game) >= fewestOnATheme
            && (!step.isOnTaught || taughtThemes(m_record, m_game).contains(weak))) {
            step.drill->topic = weak;
            step.costliest = costliest();
        }
        return step;
    }

    [[nodiscard]] PlanStep game() const
    {
        PlanStep step{.minutes = gameMinutes};
        for (const OwnGame& own : m_facts.latestGames) {
            // A game has the date on which it began, which may be before midnight.
            const bool isOfToday =
                own.day == m_today
                || (&own == m_facts.latestGames.data() && !today(Deed::Kind::Game).empty());
            if (!isOfToday || (step.picture && !own.review.isComplete()))
                continue;
            step.picture = own.game.position();
            step.isDone = own.review.isComplete();
            step.toReview = step.isDone ? std::nullopt : std::optional(own.id);
        }
        step.minutes = step.toReview ? dueMinutes : gameMinutes;
        return step;
    }

private:
    /// The topics of such deeds. One practice has the positions of both games.
    [[nodiscard]] QStringList today(Deed::Kind kind) const
    {
        QStringList topics;
        for (const Deed& deed : m_record.deeds) {
            if (deed.day == m_today && deed.kind == kind
                && (deed.game == m_game || kind == Deed::Kind::Practice))
                topics << deed.topic;
        }
        return topics;
    }

    [[nodiscard]] const Idea* costliest() const
    {
        return m_facts.costs.empty() ? nullptr : m_facts.costs.front().idea;
    }

    /// What was missed today comes back tomorrow, so that the day has an end.
    [[nodiscard]] std::optional<PlanStep> due() const
    {
        const PracticePlan& practice = m_facts.practice;
        const int practised = static_cast<int>(today(Deed::Kind::Practice).size());
        const int positions = std::min(static_cast<int>(practice.due.size()) - practice.missedToday,
                                       mostDueInADay - practised);
        const bool hasRecalled = !today(Deed::Kind::Repertoire).empty();
        const std::vector<StoredLine> lines = linesOf(m_record, m_game, m_today);
        if (positions > 0)
            return PlanStep{
                .drill = DrillRequest{.kind = Kind::Practice, .game = m_game, .size = positions},
                .minutes = dueMinutes,
                .count = positions,
                .picture = practice.due.front().position};
        if (!lines.empty() && !hasRecalled) {
            const int count = std::min(static_cast<int>(lines.size()), mostDueInADay);
            return PlanStep{
                .drill = DrillRequest{.kind = Kind::Repertoire, .game = m_game, .size = count},
                .minutes = dueMinutes,
                .count = count,
                .picture = lines.front().line.game.position()};
        }
        if (practised > 0)
            return PlanStep{DrillRequest{Kind::Practice, m_game}, dueMinutes, true, practised};
        if (hasRecalled)
            return PlanStep{DrillRequest{Kind::Repertoire, m_game}, dueMinutes, true};
        return std::nullopt;
    }

    [[nodiscard]] PlanStep trainer() const
    {
        return {.drill = DrillRequest{.kind = Kind::Trainer,
                                      .game = m_game,
                                      .filter = m_facts.puzzles,
                                      .size = usualTrainerSize(m_game, m_record.experience)},
                .minutes = lessonMinutes,
                .isDone = today(Deed::Kind::Trainer).size() >= trainedInADay,
                .count = trainedInADay};
    }

    const PlanFacts& m_facts;
    const SchoolRecord& m_record;
    GameKind m_game;
    QDate m_today;
};

} // namespace

int usualTrainerSize(GameKind game, std::optional<Experience> experience)
{
    const bool isClub = experience == Experience::Club;
    if (traitsOf(game).wonByCount)
        return isClub ? 8 : 4;
    return isClub ? 4 : 2;
}

std::vector<StoredLine> linesOf(const SchoolRecord& record, GameKind game,
                                std::optional<QDate> dueBy)
{
    std::vector<StoredLine> lines;
    std::ranges::copy_if(record.repertoire, std::back_inserter(lines),
                         [&](const StoredLine& stored) {
                             return stored.line.game.variant().game == game
                                    && stored.due <= dueBy.value_or(stored.due);
                         });
    return lines;
}

int DayPlan::minutesLeft() const
{
    return std::accumulate(steps.begin(), steps.end(), 0, [](int sum, const PlanStep& step) {
        return sum + (step.isDone ? 0 : step.minutes);
    });
}

int DayPlan::stepsDone() const
{
    return static_cast<int>(std::ranges::count_if(steps, &PlanStep::isDone));
}

void PlanFacts::readFrom(Database& database)
{
    constexpr int mostGamesOfADay = 5;
    record = loadSchoolRecord(database);
    practice = practicePlan(database, dayAt(now, record.deeds));
    costs = progressOf(ownGames(database, game, OwnGames::WithReview, Progress::recentGames)).costs;
    latestGames = ownGames(database, game, OwnGames::All, mostGamesOfADay);
}

DayPlan planFor(const PlanFacts& facts)
{
    const Planner planner(facts);
    DayPlan plan{facts.game,
                 {planner.lesson(), planner.puzzles(), planner.game()},
                 daysInARow(facts.now, facts.record.deeds)};
    if (const auto first = planner.first())
        plan.steps.insert(plan.steps.begin(), *first);
    return plan;
}

} // namespace banmen
