#pragma once

#include "rules/position.h"

#include <string>

// What both sides of the Gomocup protocol spell alike.

namespace banmen::gomoku {

/// "x,y", counted from zero at the top left. It may be off the board.
[[nodiscard]] std::optional<Square> parseGomocupPoint(std::string_view text);
[[nodiscard]] std::string gomocupPoint(Square square);

/// The value of INFO rule.
[[nodiscard]] int gomocupRuleCode(Rule rule);
/// Nothing for the games that Banmen does not play: Caro, and the one that goes on after a five.
[[nodiscard]] std::optional<Rule> ruleOfGomocupCode(std::int64_t code);

} // namespace banmen::gomoku
