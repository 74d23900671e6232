#pragma once

#include "coach/practice.h"
#include "library/library.h"
#include "play/board_snapshot.h"
#include "players/background_job.h"

#include <QDate>

namespace banmen {

/// Takes a player through exercises, one at a time, and plans when those that were missed return.
/// The answer is worked out only once it is asked for, so nothing can give it away.
class Drill : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Loading, Asking, Checking, Wrong, Right, Revealed, Done };

    explicit Drill(Library& library) : m_library(library) {}

    /// For tests. Otherwise it is the calendar's.
    void setToday(QDate today) { m_today = today; }
    /// With the mistakes of a review.
    void start(std::vector<Exercise> exercises);
    /// With the stored exercises that are due.
    void startPractice();

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isPractice() const { return m_isPractice; }
    [[nodiscard]] int count() const { return static_cast<int>(m_exercises.size()); }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] int solvedAtOnce() const { return m_solvedAtOnce; }
    /// Once it is done: when the next stored exercise is due.
    [[nodiscard]] std::optional<QDate> nextDay() const { return m_nextDay; }
    /// Not while it is loading or done.
    [[nodiscard]] const Position& position() const { return m_exercises[m_index].position; }
    /// Of the last try; once the answer is revealed, its best line is that.
    [[nodiscard]] const MoveReview& verdict() const { return m_verdict; }
    /// Why the last click was no move.
    [[nodiscard]] std::optional<Refusal> refusal() const { return m_refusal; }
    [[nodiscard]] BoardSnapshot snapshot() const;

    void tryMove(Square square);
    void tryAgain();
    void reveal();
    void next();

signals:
    void changed();

private:
    [[nodiscard]] QDate today() const { return m_today.value_or(QDate::currentDate()); }
    void enter(Stage stage);
    void judge(Square move, const std::function<void()>& then);
    void record(bool solved);
    void askForPlan();

    Library& m_library;
    std::optional<QDate> m_today;
    std::vector<Exercise> m_exercises;
    bool m_isPractice = false;
    int m_round = 0; ///< Counts the starts, to know a late answer from the library.
    int m_index = 0;
    int m_solvedAtOnce = 0;
    bool m_isRecorded = false; ///< Only the first try at an exercise counts.
    Stage m_stage = Stage::Done;
    std::optional<Square> m_tried;
    MoveReview m_verdict;
    std::optional<Refusal> m_refusal;
    std::optional<QDate> m_nextDay;
    BackgroundJob m_job;
};

} // namespace banmen
