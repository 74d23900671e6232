#include "study/sessions/mistake_session.h"

#include <utility>

namespace banmen {

MistakeSession::MistakeSession(Drill& drill, School& school, const DrillRequest& request)
    : DrillSession(drill),
      m_school(school),
      m_game(request.game),
      m_most(request.size),
      m_isRetry(request.kind == DrillRequest::Kind::Retry),
      m_isLoading(!m_isRetry)
{
    connect(&drill, &Drill::attempted, this, &MistakeSession::record);
    connect(&drill, &Drill::finished, this, &MistakeSession::askForPlan);
    start(request.exercises);
}

QString MistakeSession::heading() const
{
    return counted(m_isRetry ? tr("Learn from your mistakes") : tr("Practice"));
}

QString MistakeSession::question() const
{
    return m_isRetry ? tr("This went wrong in the game. Find a better move.")
                     : tr("You went wrong here before. Find a good move.");
}

QString MistakeSession::afterword() const
{
    return drill().stage() == Drill::Stage::Revealed
               ? tr("This position will come back in Practice.")
               : QString();
}

QString MistakeSession::ending() const
{
    if (m_isLoading)
        return {};
    return drill().count() > 0 ? DrillSession::ending() : tr("Nothing to practise today");
}

QString MistakeSession::summary() const
{
    QStringList lines;
    if (drill().count() > 0)
        lines << DrillSession::summary();
    if (m_nextDay)
        lines << tr("Next practice: %1").arg(m_nextDay->toString(Qt::ISODate));
    else if (drill().count() == 0)
        lines << tr("Review a game and retry its mistakes. Those that you miss come back here.");
    return lines.join(u'\n');
}

std::optional<DrillSession::Offer> MistakeSession::sideOffer()
{
    if (!m_isLoading && drill().count() == 0)
        return offerOf(tr("Solve puzzles"), DrillRequest::puzzlesOn(m_game));
    if (m_isRetry || isDone())
        return std::nullopt;
    return Offer{tr("Delete this exercise"), [this] {
                     m_school.dropExercise(m_exercises[drill().index()]);
                     drill().next();
                 }};
}

void MistakeSession::start(std::vector<Exercise> exercises)
{
    m_exercises = std::move(exercises);
    if (m_most > 0 && m_most < std::ssize(m_exercises))
        m_exercises.erase(m_exercises.begin() + m_most, m_exercises.end());
    std::vector<Task> tasks;
    tasks.reserve(m_exercises.size());
    for (const Exercise& exercise : m_exercises)
        tasks.push_back(taskOf(exercise));
    drill().start(std::move(tasks));
}

void MistakeSession::record(int index, bool isSolved)
{
    const Puzzle puzzle{Game(m_exercises[index].position)};
    if (!m_isRetry)
        m_school.noteDeed(puzzle.game.variant().game, Deed::Kind::Practice,
                          QString::fromStdString(puzzle.id()));
    // What a player gets right straight after the game needs no practice.
    if (m_isRetry && isSolved)
        return;
    Exercise exercise = m_exercises[index];
    exercise.streak = isSolved ? exercise.streak + 1 : 0;
    m_school.keepExercise(exercise);
}

void MistakeSession::askForPlan()
{
    m_school.askPractice(this, [this](const PracticePlan& plan) {
        if (std::exchange(m_isLoading, false) && !plan.due.empty())
            start(plan.due);
        else
            m_nextDay = plan.due.empty() ? plan.next : m_school.today();
        emit changed();
    });
}

} // namespace banmen
