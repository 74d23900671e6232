#pragma once

#include "coach/problem.h"

namespace banmen {

/// What the engine makes of a problem.
struct ProblemCheck {
    /// A move of an answer that misses the goal.
    struct Refutation {
        std::vector<Move> line;  ///< From the position, up to and including that move.
        std::vector<Move> reply; ///< May be empty.
        bool isProved = false;   ///< Otherwise it is the judgement of a deep search.
    };

    /// Whether each answer meets the goal or, if the problem has none, whether any move does.
    /// Nothing if that could not be decided.
    std::optional<bool> isSound = {};
    /// A line for each first move that was found to meet the goal, the best first.
    std::vector<std::vector<Move>> solutions = {};
    std::optional<Refutation> refutation = {};
    /// In a game that is not won by count: even the best move is proved to lose.
    bool isLost = false;
    /// For Goal::Forbidden: by the rules.
    std::vector<Square> forbidden = {};
};

/// The goal must be one of the prover's for the position. If it is stopped, it gives what it has
/// found so far.
[[nodiscard]] ProblemCheck checkProblem(const Problem& problem, const std::stop_token& stop = {});

/// The problem with the engine's answer, if it had none and one is found.
[[nodiscard]] Problem withSolution(Problem problem, const std::stop_token& stop = {});

} // namespace banmen
