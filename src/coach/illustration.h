#pragma once

#include "coach/review.h"

#include <stop_token>

namespace banmen {

/// A move that shows an idea.
struct Example {
    Position position;
    Square move;
};

[[nodiscard]] Example exampleOf(GameKind game, const Idea& idea);

/// Shows why `best` is best: the verdict on a move that a beginner might play instead, if an idea
/// tells the two apart.
[[nodiscard]] std::optional<MoveReview> contrastTo(const Position& position, Square best,
                                                   const std::stop_token& stop = {});

} // namespace banmen
