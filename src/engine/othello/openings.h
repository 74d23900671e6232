#pragma once

#include "rules/move.h"
#include "rules/othello/discs.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace banmen::othello {

/// The squares of a game like "f5d6c3", if it is legal and has no pass.
[[nodiscard]] std::optional<std::vector<int>> parseLine(std::string_view text);
[[nodiscard]] Discs discsAfter(std::span<const int> line);

/// One of the built-in openings, in one of the four orientations that the start allows.
[[nodiscard]] std::vector<Move> balancedOpening(std::uint64_t seed);

} // namespace banmen::othello
