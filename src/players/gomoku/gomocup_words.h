#pragma once

#include "rules/position.h"

#include <QString>

// What both sides of the Gomocup protocol spell alike.

namespace banmen::gomoku {

/// "x,y", counted from zero at the top left. It may be off the board.
[[nodiscard]] std::optional<Square> parseGomocupPoint(const QString& text);
[[nodiscard]] QString gomocupPoint(Square square);

/// The value of INFO rule.
[[nodiscard]] int gomocupRuleCode(Rule rule);
/// Nothing for the games that Banmen does not play: Caro, and the one that goes on after a five.
[[nodiscard]] std::optional<Rule> ruleOfGomocupCode(qint64 code);

} // namespace banmen::gomoku
