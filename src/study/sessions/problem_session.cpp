#include "study/sessions/problem_session.h"

#include "library/problems/problem_text.h"

namespace banmen {

ProblemSession::ProblemSession(Drill& drill, School& school, const DrillRequest& request)
    : DrillSession(drill), m_school(school), m_set(request.set)
{
    connect(&drill, &Drill::changed, this, &ProblemSession::readClock);
    connect(&drill, &Drill::attempted, this, &ProblemSession::noteFirstTry);
    connect(&drill, &Drill::tried, this,
            [this](int index, bool isRight) { keep(index, isRight, 1); });
    connect(&drill, &Drill::revealed, this, [this](int index) {
        m_helped.insert(index);
        // To give up at once counts as a try.
        keep(index, false, m_tried.contains(index) ? 0 : 1);
    });
    std::vector<Task> tasks;
    tasks.reserve(m_set->problems.size());
    for (const Problem& problem : m_set->problems)
        tasks.push_back(taskOf(problem));
    drill.start(std::move(tasks), request.size);
}

QString ProblemSession::heading() const
{
    constexpr qsizetype longest = 40;
    const QString& title = m_set->entry.title;
    return counted(title.size() > longest ? title.left(longest) + u'…' : title);
}

QString ProblemSession::afterword() const
{
    constexpr qsizetype longest = 300;
    const QString comment =
        QString::fromStdString(m_set->problems[drill().index()].comment).simplified();
    QStringList parts{comment.size() > longest ? comment.left(longest) + u'…' : comment};
    if (m_missed.contains(drill().index()))
        parts << tr("This position will come back in Practice.");
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

QString ProblemSession::summary() const
{
    QStringList lines{
        tr("Solved at the first try: %1 of %2").arg(drill().solvedAtOnce()).arg(m_tried.size())};
    if (!m_missed.empty())
        lines << tr("The %n that you missed will come back in Practice.", nullptr,
                    static_cast<int>(m_missed.size()));
    return m_tried.empty() ? QString() : lines.join(u'\n');
}

void ProblemSession::setShown(bool isShown)
{
    m_isShown = isShown;
    readClock();
}

void ProblemSession::readClock()
{
    // Whoever does nothing for longer has left the computer.
    constexpr Milliseconds longestThought = std::chrono::minutes(10);
    if (m_clock.isValid())
        m_spent[m_timed] += std::min(Milliseconds(m_clock.elapsed()), longestThought);
    m_timed = drill().index();
    if (drill().wasHelped())
        m_helped.insert(m_timed);
    // The engine's time is not the player's.
    if (m_isShown && (drill().isAsking() || drill().stage() == Drill::Stage::Wrong))
        m_clock.start();
    else
        m_clock.invalidate();
}

void ProblemSession::noteFirstTry(int index, bool isSolved)
{
    const Problem& problem = m_set->problems[index];
    m_school.noteDeed(problem.position().variant().game, Deed::Kind::Problem, m_set->keys[index]);
    if (isSolved)
        return;
    m_missed.insert(index);
    m_school.keepExercise({.position = problem.position(), .problem = problemText(problem)});
}

void ProblemSession::keep(int index, bool isSolved, int tries)
{
    readClock();
    m_tried.insert(index);
    m_school.noteTry(m_set->keys[index], {isSolved, m_helped.contains(index), tries,
                                          std::exchange(m_spent[index], {})});
}

} // namespace banmen
