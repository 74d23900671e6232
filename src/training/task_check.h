#pragma once

#include "study/course.h"

#include <QString>

namespace banmen::training {

/// What a lesson or a puzzle claims about a position.
struct Assertion {
    Position position;
    Goal goal = Goal::BestMove;
    /// These moves are right. Unless the goal is to win, each other is clearly worse.
    std::vector<Square> answers = {};
    /// If there are any, only these moves may be played.
    std::vector<Square> choices = {};
};

/// What the engine has against a assertion. Empty if it bears it out.
[[nodiscard]] QString objectionTo(const Assertion& assertion);
/// The same for each task of a lesson, a line each.
[[nodiscard]] QStringList objectionsTo(const Lesson& lesson);
/// The same for all of a puzzle: its solution to the end, and its themes.
[[nodiscard]] QString objectionTo(const Puzzle& puzzle);

} // namespace banmen::training
