#include "study/practice_schedule.h"

#include "library/coach_store.h"

#include <utility>

namespace banmen {

PracticeSchedule::PracticeSchedule(Drill& drill, Library& library)
    : m_drill(drill), m_library(library)
{
    connect(&drill, &Drill::attempted, this, &PracticeSchedule::record);
    connect(&drill, &Drill::finished, this, &PracticeSchedule::askForPlan);
}

void PracticeSchedule::startRetry(std::vector<Exercise> exercises)
{
    start(State::Retry, std::move(exercises));
}

void PracticeSchedule::startPractice()
{
    start(State::Loading, {});
}

void PracticeSchedule::deleteCurrent()
{
    if (m_state != State::Practice || m_drill.stage() == Drill::Stage::Done)
        return;
    m_library.enqueue([position = m_exercises[m_drill.index()].position](Database& database) {
        deleteExercise(database, position);
    });
    m_drill.next();
}

void PracticeSchedule::leave()
{
    ++m_round;
    m_state = State::Idle;
    m_nextDay.reset();
}

void PracticeSchedule::start(State state, std::vector<Exercise> exercises)
{
    leave();
    m_state = state;
    m_exercises = std::move(exercises);
    std::vector<Task> tasks;
    tasks.reserve(m_exercises.size());
    for (const Exercise& exercise : m_exercises)
        tasks.push_back({Game(exercise.position), exercise.lastMove});
    m_drill.start(std::move(tasks));
}

void PracticeSchedule::record(int index, bool solved)
{
    // What a player gets right straight after the game needs no practice.
    if (m_state == State::Idle || (m_state == State::Retry && solved))
        return;
    Exercise exercise = m_exercises[index];
    exercise.streak = solved ? exercise.streak + 1 : 0;
    m_library.enqueue(
        [exercise, day = today()](Database& database) { saveExercise(database, exercise, day); });
}

void PracticeSchedule::askForPlan()
{
    if (m_state == State::Idle)
        return;
    m_library.ask([day = today()](Database& database) { return practicePlan(database, day); }, this,
                  [this, round = m_round](const PracticePlan& plan) {
                      if (round != m_round)
                          return;
                      if (isLoading() && !plan.due.empty()) {
                          start(State::Practice, plan.due);
                          return;
                      }
                      m_state = isLoading() ? State::Practice : m_state;
                      m_nextDay = plan.due.empty() ? plan.next : today();
                      emit changed();
                  });
}

} // namespace banmen
