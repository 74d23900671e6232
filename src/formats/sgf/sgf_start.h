#pragma once

#include "formats/reading/read_options.h"
#include "formats/reading/read_warning.h"
#include "rules/position.h"

namespace banmen::sgf {

/// The position that an SGF tree starts from: its game, size, rule, set-up and first mover. These
/// may stand in any order, up to the node of the first move. Throws ReadFailure.
[[nodiscard]] Position startOf(std::string_view tree, const ReadOptions& options,
                               Warnings& warnings);

/// Go's two letters, or a letter and a number. The square may lie off the board.
[[nodiscard]] std::optional<Square> parsePoint(const Variant& variant, std::string_view value);

} // namespace banmen::sgf
