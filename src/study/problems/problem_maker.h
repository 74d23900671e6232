#pragma once

#include "coach/problem_check.h"
#include "jobs/background_job.h"
#include "play/board_snapshot.h"

namespace banmen {

/// A problem while it is being made or edited. The engine proposes its answers and checks every
/// change to them, but the teacher has the last word.
class ProblemMaker : public QObject {
    Q_OBJECT

public:
    /// A new one, with the first goal for which the engine finds a solution.
    explicit ProblemMaker(const Position& position);
    explicit ProblemMaker(const Problem& problem);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] std::vector<Goal> goals() const;
    /// Nothing while the engine is at work.
    [[nodiscard]] const std::optional<ProblemCheck>& check() const { return m_check; }
    [[nodiscard]] bool hasAnswer() const
    {
        return m_problem.goal == Goal::Forbidden || m_problem.game.hasNext();
    }
    [[nodiscard]] BoardSnapshot snapshot() const;

    /// The engine proposes the answers anew.
    void setGoal(Goal goal);
    /// Accepts a first move or a forbidden point, or no longer does. Returns why it can be none.
    std::optional<Refusal> toggle(Square square);
    /// In place of the solution, and of any answer that begins like it. It must be playable.
    void setSolution(const std::vector<Move>& line);
    /// The same for moves as they were typed. False if they cannot be played.
    bool setSolution(const QString& moves);
    void setClosed(bool isClosed);
    void setWords(const QString& title, const QString& hint);

signals:
    void changed();

private:
    /// Tries the goals in turn.
    void propose(const std::vector<Goal>& goals);
    void recheck();

    Position m_position; ///< With its own side to move, whatever the goal.
    Problem m_problem;
    std::optional<ProblemCheck> m_check;
    /// The engine's latest, which outlast a check that is under way.
    std::vector<std::vector<Move>> m_solutions;
    BackgroundJob m_job{QThread::LowPriority};
};

} // namespace banmen
