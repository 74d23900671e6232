#pragma once

#include "coach/puzzle.h"
#include "coach/review.h"

namespace banmen {

/// A task that a teacher has set, or that a collection holds. Text is UTF-8.
struct Problem {
    /// It starts from the position, where its cursor is. The tree has the answers that are
    /// accepted, with the solution as its main line. Without any, the coach is the judge.
    Game game = Game();
    Goal goal = Goal::BestMove;
    std::string title = {};
    std::string hint = {};
    /// The author's words, which may give the answer away.
    std::string comment = {};
    /// Of a built-in puzzle. It serves as the hint, in the solver's own language.
    std::string theme = {};
    /// The answer to Goal::Forbidden.
    std::vector<Square> forbidden = {};
    /// Only the tree's first moves are accepted, even if another works.
    bool isClosed = false;

    [[nodiscard]] const Position& position() const { return game.start(); }
    /// Names the position, in any orientation, with its rule and the goal. Libraries store it.
    [[nodiscard]] std::string key() const;
    /// A line for each accepted first move, the solution first.
    [[nodiscard]] std::vector<std::vector<Move>> answers() const;
    [[nodiscard]] bool accepts(Move first) const
    {
        return game.tree().hasChild(NodeId::Root, first);
    }

    /// In place of those that it has. Each is cut at a pass that was not forced, and to one move if
    /// the goal is the best move.
    void setAnswers(const std::vector<std::vector<Move>>& lines);
};

[[nodiscard]] Problem problemOf(const Puzzle& puzzle);
/// To find the better move that a review gives for a ply.
[[nodiscard]] Problem problemAt(const Review& review, int ply);

} // namespace banmen
