#pragma once

#include "rules/game.h"

#include <stop_token>

namespace banmen {

inline constexpr int shortestEnding = 2;
inline constexpr int longestEnding = 20;

/// A game between two middling levels, stopped with so many empty squares. It is fairly close, and
/// not every move gets the best score. Nothing if it was stopped.
[[nodiscard]] std::optional<Game> makeEnding(GameKind game, int empties, std::uint64_t seed,
                                             const std::stop_token& stop = {});

} // namespace banmen
