#include "players/gomoku/gomocup_words.h"

#include "formats/text.h"

#include <QStringList>

#include <algorithm>

namespace banmen::gomoku {
namespace {

constexpr int exactlyFiveBit = 1;
constexpr int renjuBit = 4;

} // namespace

std::optional<Square> parseGomocupPoint(const QString& text)
{
    const QStringList parts = text.split(u',');
    if (parts.size() != 2)
        return std::nullopt;
    const auto coordinate = [](const QString& part) {
        const auto number = text::toInt(part.trimmed().toStdString());
        // A Move holds less than an int, and must not wrap round onto the board.
        return number ? std::optional(std::clamp(*number, -1, maxBoardSize)) : std::nullopt;
    };
    const auto column = coordinate(parts[0]);
    const auto row = coordinate(parts[1]);
    return column && row ? std::optional(Square{*column, *row}) : std::nullopt;
}

QString gomocupPoint(Square square)
{
    return QStringLiteral("%1,%2").arg(square.column).arg(square.row);
}

int gomocupRuleCode(Rule rule)
{
    if (rule == Rule::Renju)
        return renjuBit;
    return rule == Rule::Standard ? exactlyFiveBit : 0;
}

std::optional<Rule> ruleOfGomocupCode(qint64 code)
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
