#include "stdio/gomoku/gomocup_words.h"

#include "rules/ascii.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

constexpr int exactlyFiveBit = 1;
constexpr int renjuBit = 4;

} // namespace

std::optional<Square> parseGomocupPoint(std::string_view text)
{
    const auto [x, y] = text::cutAt(',', text);
    const auto coordinate = [](std::string_view part) {
        const auto number = text::toInt(part);
        // A Move holds less than an int, and must not wrap round onto the board.
        return number ? std::optional(std::clamp(*number, -1, maxBoardSize)) : std::nullopt;
    };
    const auto column = coordinate(x);
    const auto row = coordinate(y);
    return column && row ? std::optional(Square{*column, *row}) : std::nullopt;
}

std::string gomocupPoint(Square square)
{
    return std::to_string(square.column) + ',' + std::to_string(square.row);
}

int gomocupRuleCode(Rule rule)
{
    if (rule == Rule::Renju)
        return renjuBit;
    return rule == Rule::Standard ? exactlyFiveBit : 0;
}

std::optional<Rule> ruleOfGomocupCode(std::int64_t code)
{
    switch (code) {
    case 0:
        return Rule::Freestyle;
    case exactlyFiveBit:
        return Rule::Standard;
    case renjuBit:
    case renjuBit | exactlyFiveBit:
        return Rule::Renju;
    default:
        return std::nullopt;
    }
}

} // namespace banmen::gomoku
