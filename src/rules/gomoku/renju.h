#pragma once

#include "rules/rules.h"

namespace banmen::gomoku {

/// The foul that Black would commit on an empty point: an overline, a double four or a double
/// three. Exactly five is never a foul.
[[nodiscard]] std::optional<Refusal> renjuFoul(const Board& board, Square point);

} // namespace banmen::gomoku
