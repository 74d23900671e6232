#pragma once

#include "coach/review.h"

#include <string>

namespace banmen {

/// A position in which a player went wrong.
struct Exercise {
    Position position;
    /// How often in a row it has been solved at the first try, since it was last missed.
    int streak = 0;
    /// The stone that led to the position.
    std::optional<Square> lastMove = {};

    /// The SGF of a set's problem, if that is what was missed. It has its own goal and answers.
    std::string problem = {};

    bool operator==(const Exercise&) const = default;
};

[[nodiscard]] Exercise exerciseAt(const Review& review, int ply);
/// The mistakes of one side, or of both.
[[nodiscard]] std::vector<Exercise> exercisesFrom(const Review& review, std::optional<Color> color);

/// How long an exercise rests: not at all after a miss, and then ever longer.
[[nodiscard]] int daysOfRest(int streak);

} // namespace banmen
