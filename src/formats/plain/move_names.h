#pragma once

#include "rules/move.h"
#include "rules/variant.h"

#include <QString>

#include <vector>

namespace banmen {

/// As Banmen stores a line of play: "f5 d6 pass".
[[nodiscard]] QString namesOf(const Variant& variant, const std::vector<Move>& moves);
/// The reverse. A word that is no square is a pass.
[[nodiscard]] std::vector<Move> movesIn(const Variant& variant, const QString& names);

} // namespace banmen
