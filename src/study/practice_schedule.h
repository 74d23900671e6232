#pragma once

#include "coach/practice.h"
#include "library/library.h"
#include "study/drill.h"

#include <QDate>

#include <cstdint>

namespace banmen {

/// Gives a drill the player's own mistakes, keeps those that are missed, and plans when they
/// return.
class PracticeSchedule : public QObject {
    Q_OBJECT

public:
    PracticeSchedule(Drill& drill, Library& library);

    /// For tests. Otherwise it is the calendar's.
    void setToday(QDate today) { m_today = today; }

    /// With the mistakes of a review.
    void startRetry(std::vector<Exercise> exercises);
    /// With the stored exercises that are due.
    void startPractice();
    /// Deletes the stored exercise that the drill is at, and goes on to the next.
    void deleteCurrent();
    /// Leaves the drill to other tasks.
    void leave();

    /// The library has yet to say what is due.
    [[nodiscard]] bool isLoading() const { return m_state == State::Loading; }
    /// Once the drill is done: when the next stored exercise is due.
    [[nodiscard]] std::optional<QDate> nextDay() const { return m_nextDay; }

signals:
    void changed();

private:
    enum class State : std::uint8_t { Idle, Retry, Loading, Practice };

    [[nodiscard]] QDate today() const { return m_today.value_or(QDate::currentDate()); }
    void start(State state, std::vector<Exercise> exercises);
    void record(int index, bool solved);
    void askForPlan();

    Drill& m_drill;
    Library& m_library;
    std::optional<QDate> m_today;
    State m_state = State::Idle;
    std::vector<Exercise> m_exercises;
    std::optional<QDate> m_nextDay;
    int m_round = 0; ///< Counts the starts, to know a late answer from the library.
};

} // namespace banmen
