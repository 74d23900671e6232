#pragma once

#include "rules/position.h"

#include <cstdint>

namespace banmen::gomoku {

/// A line of the list of openings: the rule, the size and the moves, as in "renju 15 h8 i9 f6".
[[nodiscard]] std::string openingLine(const Variant& variant, const std::vector<Move>& moves);

/// One of the built-in openings, in one of its eight orientations.
[[nodiscard]] std::vector<Move> balancedOpening(const Variant& variant, std::uint64_t seed);

} // namespace banmen::gomoku
