#pragma once

#include "play/background_judge.h"
#include "study/line_walk.h"
#include "study/task.h"

#include <cstdint>

namespace banmen {

/// Takes a player through tasks, one at a time. Where the coach is the judge, the answer is worked
/// out only once it is asked for, so nothing can give it away.
class Drill : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        Asking,
        Checking,
        Wrong,  ///< The wrong try is on the board.
        Guided, ///< Still asking, after a wrong try at a guided task.
        Right,
        Revealed,
        Done,
    };

    void start(std::vector<Task> tasks);

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] int count() const { return static_cast<int>(m_tasks.size()); }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] int solvedAtOnce() const;

    // Not once it is done.
    [[nodiscard]] const Task& task() const { return m_tasks[m_index]; }
    /// As far as the task has come, without a move that the coach has judged.
    [[nodiscard]] const Position& position() const { return m_game.position(); }
    /// The coach's, on the last try.
    [[nodiscard]] const std::optional<MoveReview>& verdict() const { return m_verdict; }
    /// The move to find, once it is marked.
    [[nodiscard]] std::optional<Square> answer() const;
    /// Of a wrong try that the coach has judged.
    [[nodiscard]] const std::optional<LineWalk>& refutation() const { return m_refutation; }
    /// Whether the wrong try has a reason that does not point at the answer.
    [[nodiscard]] bool showsFault() const;
    /// Why the last click was no move.
    [[nodiscard]] std::optional<Refusal> refusal() const { return m_refusal; }
    [[nodiscard]] BoardSnapshot snapshot() const;

    void tryMove(Square square);
    void tryAgain();
    void stepRefutation(int by);
    void reveal();
    void next() { goTo(m_index + 1); }
    void previous() { goTo(m_index - 1); }

signals:
    void changed();
    /// Another task is about to be shown.
    void taskBegun();
    /// Once for each task that is tried or given up. Only the first try counts.
    void attempted(int index, bool solved);
    void finished();

private:
    [[nodiscard]] bool isAsking() const
    {
        return m_stage == Stage::Asking || m_stage == Stage::Guided;
    }
    [[nodiscard]] bool hasSolutions() const { return task().game.hasNext(); }
    void goTo(int index);
    void follow(Square square);
    void judge(Square move, const std::function<void()>& then);
    void conclude(bool solved);
    void record(bool solved);
    void enter(Stage stage);

    std::vector<Task> m_tasks;
    std::vector<std::optional<bool>> m_firstTries;
    int m_index = 0;

    Stage m_stage = Stage::Done;
    Game m_game;
    std::optional<Square> m_tried;
    std::optional<MoveReview> m_verdict;
    std::optional<Refusal> m_refusal;
    std::optional<LineWalk> m_refutation;
    BackgroundJudge m_judge;
};

} // namespace banmen
