#include "study/sessions/lesson_session.h"

#include "coach/judge.h"

#include <algorithm>
#include <utility>

namespace banmen {

LessonSession::LessonSession(Drill& drill, School& school, Lesson lesson)
    : DrillSession(drill), m_school(school), m_lesson(std::move(lesson))
{
    const int shown = m_lesson.demonstrationCount();
    connect(&drill, &Drill::solved, this, [this, shown](int index) {
        m_school.noteSolved({m_lesson.game(), m_lesson.id(), index - shown});
    });
    const std::vector<int> open = unsolved();
    const bool isBegun = !open.empty() && std::ssize(open) < m_lesson.taskCount();
    drill.start(m_lesson.steps(), isBegun ? shown + open.front() : 0);
}

QString LessonSession::status() const
{
    const int shown = m_lesson.demonstrationCount();
    const int number = drill().index() + 1;
    if (isDone())
        return {};
    return number <= shown ? tr("Example %1 of %2").arg(number).arg(shown)
                           : tr("Task %1 of %2").arg(number - shown).arg(m_lesson.taskCount());
}

QString LessonSession::ending() const
{
    return unsolved().empty() ? tr("Lesson complete") : tr("End of the lesson");
}

QString LessonSession::summary() const
{
    const int count = m_lesson.taskCount();
    return tr("Tasks solved: %1 of %2").arg(count - std::ssize(unsolved())).arg(count);
}

std::optional<DrillSession::Offer> LessonSession::onward()
{
    if (!isDone())
        return DrillSession::onward();
    const std::vector<Lesson> course = courseOf(m_lesson.game());
    const auto next = std::ranges::find(course, m_lesson.id(), &Lesson::id) + 1;
    if (next == course.end())
        return std::nullopt;
    return offerOf(tr("Next lesson"), {DrillRequest::Kind::Lesson, next->game(), next->id()});
}

std::optional<DrillSession::Offer> LessonSession::sideOffer()
{
    if (drill().stage() == Drill::Stage::Wrong && !drill().showsFigures()
        && drill().task().goal != Goal::Balance && !isAboutAsGoodAsBest(*drill().verdict()))
        return Offer{tr("What does it cost?"), [this] { drill().askForFigures(); }};
    if (!isDone() || m_lesson.theme().isEmpty())
        return std::nullopt;
    return offerOf(tr("Puzzles on this lesson"),
                   {DrillRequest::Kind::Puzzles, m_lesson.game(), m_lesson.theme()});
}

} // namespace banmen
