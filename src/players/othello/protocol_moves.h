#pragma once

#include "rules/move.h"

#include <QString>

#include <optional>

namespace banmen::othello {

/// A square, or "pass" or "PA", in either case. It may be off the board.
[[nodiscard]] std::optional<Move> parseProtocolMove(const QString& word);
/// "F5", or "PA".
[[nodiscard]] QString nboardMove(Move move);

} // namespace banmen::othello
