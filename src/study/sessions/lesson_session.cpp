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
        m_hasSolved = true;
        m_school.noteSolved(m_lesson, index - shown);
    });
    connect(&drill, &Drill::attempted, this,
            [this] { m_school.noteDeed(m_lesson.game(), Deed::Kind::Task, m_lesson.id()); });
    // The day's lesson is done at its last task, whether or not Next is pressed.
    connect(&drill, &Drill::changed, this, [this] {
        const bool isThrough =
            isDone()
            || (this->drill().isAnswered()
                && (this->drill().index() + 1 == this->drill().count() || unsolved().empty()));
        if (isThrough && std::exchange(m_hasSolved, false))
            m_school.noteDeed(m_lesson.game(), Deed::Kind::Lesson, m_lesson.id());
    });
    const std::vector<int> open = unsolved();
    m_isResumed = !open.empty() && std::ssize(open) < m_lesson.taskCount();
    drill.start(m_lesson.steps(), m_isResumed ? shown + open.front() : 0);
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
    if (m_lesson.isTest())
        return isComplete() ? tr("Test passed") : tr("End of the test");
    return isComplete() ? tr("Lesson complete") : tr("End of the lesson");
}

QString LessonSession::summary() const
{
    const int count = m_lesson.taskCount();
    QStringList parts{m_lesson.recap().text(),
                      tr("Tasks solved: %1 of %2").arg(count - std::ssize(unsolved())).arg(count)};
    if (!isComplete())
        parts << tr("Solve each of them to complete it. Any try counts.");
    if (isComplete() && following() != nullptr)
        parts << tr("Next: %1").arg(following()->title().text());
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

const Lesson* LessonSession::following() const
{
    const std::vector<Lesson>& course = courseOf(m_lesson.game());
    const auto next = std::ranges::find(course, m_lesson.id(), &Lesson::id) + 1;
    return next == course.end() ? nullptr : &*next;
}

std::optional<DrillSession::Offer> LessonSession::onward()
{
    if (!isDone())
        return skippingSolved();
    if (!isComplete())
        return offerOf(tr("Try the rest again"),
                       {DrillRequest::Kind::Lesson, m_lesson.game(), m_lesson.id()});
    const Lesson* next = following();
    if (next == nullptr)
        return std::nullopt;
    return offerOf(next->isTest() ? tr("Take the test") : tr("Next lesson"),
                   {DrillRequest::Kind::Lesson, next->game(), next->id()});
}

/// One who comes back to finish a lesson is spared the tasks that are solved.
std::optional<DrillSession::Offer> LessonSession::skippingSolved()
{
    std::optional<Offer> offer = DrillSession::onward();
    const int shown = m_lesson.demonstrationCount();
    if (m_isResumed && drill().index() >= shown) {
        offer->take = [this, shown] {
            const std::vector<int> open = unsolved();
            const auto next = std::ranges::upper_bound(open, drill().index() - shown);
            drill().goTo(next == open.end() ? drill().count() : shown + *next);
        };
    }
    return offer;
}

std::optional<DrillSession::Offer> LessonSession::sideOffer()
{
    if (drill().stage() == Drill::Stage::Wrong && !drill().showsFigures()
        && drill().task().goal != Goal::Balance && !isAboutAsGoodAsBest(*drill().verdict()))
        return Offer{tr("What does it cost?"), [this] { drill().askForFigures(); }};
    if (!isDone() || m_lesson.theme().isEmpty())
        return std::nullopt;
    return offerOf(tr("Puzzles on this lesson"),
                   DrillRequest::puzzlesOn(m_lesson.game(), m_lesson.theme()));
}

} // namespace banmen
