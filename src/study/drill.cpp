#include "study/drill.h"

#include "coach/judge.h"
#include "library/coach_store.h"

namespace banmen {

void Drill::start(std::vector<Exercise> exercises)
{
    ++m_round;
    m_exercises = std::move(exercises);
    m_isPractice = false;
    m_solvedAtOnce = 0;
    m_nextDay.reset();
    m_index = -1;
    next();
}

void Drill::startPractice()
{
    start({});
    m_isPractice = true;
    enter(Stage::Loading);
    askForPlan();
}

void Drill::askForPlan()
{
    m_library.ask([day = today()](Database& database) { return practicePlan(database, day); }, this,
                  [this, round = ++m_round](PracticePlan plan) {
                      if (round != m_round)
                          return;
                      m_nextDay = plan.due.empty() ? plan.next : today();
                      if (m_stage == Stage::Loading && !plan.due.empty()) {
                          m_exercises = std::move(plan.due);
                          m_index = 0;
                      }
                      enter(m_index < count() ? Stage::Asking : Stage::Done);
                  });
}

BoardSnapshot Drill::snapshot() const
{
    if (m_exercises.empty())
        return {};
    const Exercise& exercise = m_exercises[std::min(m_index, count() - 1)];
    Game game(exercise.position);
    if (m_tried)
        game.play(*m_tried);
    BoardSnapshot snapshot = snapshotOf(game, m_stage == Stage::Asking);
    snapshot.lastMove = m_tried ? m_tried : exercise.lastMove;
    if (m_stage == Stage::Revealed)
        snapshot.hint = m_verdict.bestLine.front().square();
    return snapshot;
}

void Drill::tryMove(Square square)
{
    if (m_stage == Stage::Wrong)
        tryAgain();
    else if (m_stage == Stage::Asking && position().check(square)) {
        m_refusal = position().check(square);
        emit changed();
    } else if (m_stage == Stage::Asking) {
        m_tried = square;
        judge(square, [this] {
            const bool solved = isAboutAsGoodAsBest(m_verdict);
            record(solved);
            enter(solved ? Stage::Right : Stage::Wrong);
        });
    }
}

void Drill::tryAgain()
{
    m_tried.reset();
    enter(Stage::Asking);
}

void Drill::reveal()
{
    if (m_stage != Stage::Asking && m_stage != Stage::Wrong)
        return;
    m_tried.reset();
    record(false);
    judge(position().legalMoves().front(), [this] { enter(Stage::Revealed); });
}

void Drill::next()
{
    m_job.cancel();
    m_index = std::min(m_index + 1, count());
    m_isRecorded = false;
    m_tried.reset();
    enter(m_index < count() ? Stage::Asking : Stage::Done);
    if (m_stage == Stage::Done)
        askForPlan();
}

void Drill::enter(Stage stage)
{
    m_stage = stage;
    m_refusal.reset();
    emit changed();
}

void Drill::judge(Square move, const std::function<void()>& then)
{
    enter(Stage::Checking);
    m_job.start([this, at = position(), move, then](const std::stop_token& stop,
                                                    const BackgroundJob::Reply& reply) {
        if (const auto verdict = Judge(at.variant().game).review(at, move, stop)) {
            reply([this, verdict, then] {
                m_verdict = *verdict;
                then();
            });
        }
    });
}

void Drill::record(bool solved)
{
    if (std::exchange(m_isRecorded, true))
        return;
    m_solvedAtOnce += solved ? 1 : 0;
    // What a player gets right straight after the game needs no practice.
    if (solved && !m_isPractice)
        return;
    Exercise exercise = m_exercises[m_index];
    exercise.streak = solved ? exercise.streak + 1 : 0;
    m_library.enqueue(
        [exercise, day = today()](Database& database) { saveExercise(database, exercise, day); });
}

} // namespace banmen
