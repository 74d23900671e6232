#pragma once

#include "jobs/background_job.h"
#include "study/line_walk.h"
#include "study/task.h"

#include <QTimer>

#include <cstdint>

namespace banmen {

/// Takes a player through tasks, one at a time. Where the coach is the judge, the answer is worked
/// out only once it is asked for, so nothing can give it away.
class Drill : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        Showing,
        Asking,
        Checking,
        Replying, ///< A right move is on the board, and its reply is about to come.
        Wrong,    ///< The wrong try is on the board.
        Guided,   ///< Still asking, after a wrong try at a guided task.
        Right,
        Revealed,
        Done,
    };

    enum class Help : std::uint8_t { None, Idea, Square };
    /// Why a legal move was not taken, and not counted as wrong.
    enum class Aside : std::uint8_t { NotAChoice, Alternative, SlowWin, Unproved, NotAskedFor };

    Drill();

    void start(std::vector<Task> tasks, int first = 0);

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isAsking() const
    {
        return m_stage == Stage::Asking || m_stage == Stage::Guided;
    }
    [[nodiscard]] bool isAnswered() const
    {
        return m_stage == Stage::Right || m_stage == Stage::Revealed;
    }
    [[nodiscard]] int count() const { return static_cast<int>(m_tasks.size()); }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] int solvedAtOnce() const;

    // Not once it is done.
    [[nodiscard]] const Task& task() const { return m_tasks[m_index]; }
    /// As far as the task has come, without a wrong try or a move that the coach has judged.
    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] const Position& position() const { return m_game.position(); }
    [[nodiscard]] bool isAtStart() const { return m_game.cursor() == task().game.cursor(); }
    /// Whether the player has found a way that the task did not have.
    [[nodiscard]] bool hasOwnSolution() const { return m_hasOwnSolution; }
    /// The coach's, on the last try.
    [[nodiscard]] const std::optional<MoveReview>& verdict() const { return m_verdict; }
    /// Once the task is answered: a first move that fails by the idea of its theme.
    [[nodiscard]] const std::optional<MoveReview>& nearMiss() const { return m_nearMiss; }
    /// The move to find, once it is marked.
    [[nodiscard]] std::optional<Square> answer() const;
    /// What refutes a wrong try, or the solution.
    [[nodiscard]] const std::optional<LineWalk>& walk() const { return m_walk; }
    /// Whether the wrong try has a reason that points at the answer no more than its reply does.
    [[nodiscard]] bool showsFault() const;
    /// Whether the wrong try's label and cost are told. A lesson waits until they are asked for.
    [[nodiscard]] bool showsFigures() const { return !task().taught || m_wantsFigures; }
    /// Why the last click was no move.
    [[nodiscard]] std::optional<Refusal> refusal() const { return m_refusal; }
    [[nodiscard]] std::optional<Aside> aside() const { return m_aside; }
    [[nodiscard]] std::optional<int> wrongCount() const { return m_wrongCount; }
    /// Whether the marks have just been checked, and are not the answer.
    [[nodiscard]] bool hasWrongMarks() const { return m_hasWrongMarks; }
    [[nodiscard]] const std::vector<Square>& marks() const { return m_marks; }
    /// Of the side to move, at the end of a counted task.
    [[nodiscard]] int finalCount() const;
    /// What has been asked for at this turn.
    [[nodiscard]] Help help() const { return m_help; }
    [[nodiscard]] bool wasHelped() const { return m_wasHelped; }
    [[nodiscard]] bool canHint() const;
    [[nodiscard]] BoardSnapshot snapshot() const;

    /// In a marked task, it sets or clears a mark.
    void tryMove(Square square);
    void tryMarks();
    /// The answer to a counted task.
    void tryCount(int discs);
    /// After a wrong try, from the same turn. After the answer, from the start of the task.
    void tryAgain();
    void stepWalk(int by);
    /// First the idea, and then the square.
    void hint();
    void reveal();
    void askForFigures();
    void goTo(int index);
    void next() { goTo(m_index + 1); }
    void previous() { goTo(m_index - 1); }

signals:
    void changed();
    /// Another task is about to be shown.
    void taskBegun();
    /// Once for each task that is tried or given up. Only the first try counts.
    void attempted(int index, bool solved);
    /// For every try.
    void tried(int index, bool isRight);
    void revealed(int index);
    /// At whichever try.
    void solved(int index);
    void finished();

private:
    [[nodiscard]] bool isJudged() const
    {
        return !task().game.hasNext() && !isPlayedToTheEnd(task().goal);
    }
    /// Whether the solution is a line, and not one move.
    [[nodiscard]] bool isPlayedOut() const;
    /// Whether a win by five takes much longer than the solution, and so misses its point.
    [[nodiscard]] bool isRoundabout(std::span<const Move> win) const;
    [[nodiscard]] bool asksForMoves() const
    {
        return task().manner != Task::Manner::Counted && task().manner != Task::Manner::Marked;
    }
    [[nodiscard]] bool refusesOthers() const
    {
        return task().others == Task::Others::Refused && isAtStart();
    }
    [[nodiscard]] bool offersChoices() const { return !task().choices.empty() && isAtStart(); }
    void addMarks(BoardSnapshot& snapshot) const;
    void addLabels(BoardSnapshot& snapshot) const;
    void toggleMark(Square square);
    /// For a move that the tree lacks, and for which no line was found.
    void takeVerdict();
    /// Takes a try off the board without counting it.
    void setAside(Aside reason);
    void follow(Square square);
    void reply();
    /// With the coach's verdict on the move, or else with a line in the tree that meets the goal.
    void examine(std::optional<Square> move, const std::function<void(bool works)>& then);
    void findNearMiss();
    void conclude(bool isRight);
    void noteTry(bool isRight);
    void record(bool isRight);
    void enter(Stage stage);

    std::vector<Task> m_tasks;
    std::vector<std::optional<bool>> m_firstTries;
    int m_index = 0;

    Stage m_stage = Stage::Done;
    Game m_game;
    std::optional<Square> m_tried;
    std::optional<MoveReview> m_verdict;
    std::optional<MoveReview> m_nearMiss;
    std::optional<Refusal> m_refusal;
    std::optional<Aside> m_aside;
    std::optional<int> m_wrongCount;
    std::vector<Square> m_marks;
    bool m_hasWrongMarks = false;
    std::optional<LineWalk> m_walk;
    Help m_help = Help::None;
    bool m_wasHelped = false;
    bool m_wantsFigures = false;
    bool m_hasOwnSolution = false;
    QTimer m_replyTimer;
    /// A player is waiting.
    BackgroundJob m_job{QThread::LowPriority};
};

} // namespace banmen
