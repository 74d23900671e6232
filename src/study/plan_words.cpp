#include "study/plan_words.h"

#include "study/puzzle_draw.h"
#include "text/coach_messages.h"
#include "text/messages.h"

#include <algorithm>

namespace banmen {

PlanWords::Step PlanWords::of(const PlanStep& step, const Rung& opponent, const Ladder& ladder)
{
    if (step.drill)
        return ofDrill(step);
    if (step.isDone)
        return {tr("Play a game, and review it"), tr("Its mistakes decide what comes next")};
    if (step.toReview)
        return {tr("Review your game"), tr("See where it turned, and try those moves again")};
    const std::optional<Rung> next =
        opponent == ladder.suggestion() ? ladder.above(opponent) : std::nullopt;
    return {tr("Play %1, and review the game").arg(Messages::name(opponent)),
            next ? tr("Win to reach %1").arg(Messages::name(*next))
                 : tr("Its mistakes decide what comes next")};
}

PlanWords::Step PlanWords::ofDrill(const PlanStep& step)
{
    using Kind = DrillRequest::Kind;
    const DrillRequest& drill = *step.drill;
    const QString weakness =
        step.costliest ? tr("“%1” costs you most").arg(CoachMessages::name(*step.costliest))
                       : QString();
    const QString level =
        step.isOnTaught ? tr("On what you have learned so far") : tr("At your level");
    switch (drill.kind) {
    case Kind::HowToPlay:
        return {tr("How to play %1").arg(Messages::name(drill.game)),
                tr("The rules, in a few moves")};
    case Kind::Practice:
        return {tr("Practise %n position(s)", nullptr, step.count), tr("You missed them before")};
    case Kind::Repertoire:
        return {step.isDone ? tr("Go through your lines")
                            : tr("Go through %n line(s)", nullptr, step.count),
                tr("From your repertoire")};
    case Kind::Lesson:
        return ofLesson(findLesson(drill.game, drill.topic).value(), step.count, weakness);
    case Kind::Trainer:
        return {traitsOf(drill.game).wonByCount
                    ? tr("Play out %n ending(s)", nullptr, step.count)
                    : tr("Read %n win(s) by fours", nullptr, step.count),
                tr("The course is done, so this keeps you sharp")};
    default:
        return {step.isDone || step.count == puzzlesInASet
                    ? tr("Five puzzles")
                    : tr("Five puzzles: %n to go", nullptr, step.count),
                weakness.isEmpty() ? level : weakness};
    }
}

PlanWords::Step PlanWords::ofLesson(const Lesson& lesson, int left, const QString& weakness)
{
    const QString begun = left > 0 && left < lesson.taskCount()
                              ? tr("%n task(s) left to solve", nullptr, left)
                              : QString();
    if (lesson.isTest())
        return {lesson.title().text(),
                begun.isEmpty() ? tr("A mix of the chapter's lessons") : begun};
    int number = 1;
    for (auto earlier = courseOf(lesson.game()).begin(); earlier->id() != lesson.id(); ++earlier)
        number += earlier->isTest() ? 0 : 1;
    const QString why = weakness.isEmpty() ? tr("Next in the course") : weakness;
    return {tr("Lesson %1: %2").arg(number).arg(lesson.title().text()),
            begun.isEmpty() ? why : begun};
}

} // namespace banmen
