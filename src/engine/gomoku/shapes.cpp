#include "engine/gomoku/shapes.h"

#include "rules/gomoku/lines.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace banmen::gomoku {
namespace {

/// What six or more in a row mean.
enum class Overline : std::uint8_t { Wins, IsNothing, IsFoul };

using Digits = std::array<int, 2 * reach + 1>;

Digits digitsOf(int surroundings)
{
    Digits digits{};
    for (int offset = -reach; offset <= reach; ++offset) {
        if (offset != 0) {
            digits[offset + reach] = surroundings % 3;
            surroundings /= 3;
        }
    }
    return digits;
}

int runThroughCenter(const Digits& digits)
{
    int length = 1;
    for (const int step : {-1, 1}) {
        for (int i = 1; i <= reach && digits[reach + i * step] == ownDigit; ++i)
            ++length;
    }
    return length;
}

/// The shape that one more stone can turn into `shape`.
Shape oneStoneShortOf(Shape shape)
{
    switch (shape) {
    case Shape::OpenFour:
        return Shape::OpenThree;
    case Shape::Four:
        return Shape::Three;
    default:
        return Shape::None;
    }
}

/// The shapes that one more stone on the line can make.
std::array<Shape, 2 * five - 1> nextShapes(int surroundings, const Digits& digits,
                                           const ShapeTable& table)
{
    std::array<Shape, 2 * five - 1> next{};
    for (int offset = 1 - five; offset < five; ++offset) {
        if (offset != 0 && digits[offset + reach] == 0)
            next[offset + five - 1] = table[surroundings + ownDigit * placeValue(offset)];
    }
    return next;
}

Shape classify(int length, std::span<const Shape> next, Overline overline)
{
    if (length == five || (length > five && overline == Overline::Wins))
        return Shape::Five;
    if (length > five)
        return overline == Overline::IsFoul ? Shape::Foul : Shape::None;

    const auto waysToFive = std::ranges::count(next, Shape::Five);
    if (waysToFive == 0)
        return oneStoneShortOf(std::ranges::max(next, {}, oneStoneShortOf));
    if (waysToFive == 1)
        return Shape::Four;
    return length < 4 && overline == Overline::IsFoul ? Shape::Foul : Shape::OpenFour;
}

template <Overline overline>
const ShapeTable& shapesWhere()
{
    static const ShapeTable shapes = [] {
        // One more stone always makes a larger number, so counting down finds those entries ready.
        ShapeTable table{};
        for (int surroundings = surroundingsCount - 1; surroundings >= 0; --surroundings) {
            const Digits digits = digitsOf(surroundings);
            const auto next = nextShapes(surroundings, digits, table);
            table.shapes[surroundings] = classify(runThroughCenter(digits), next, overline);
            table.isTwoOrMore[surroundings] = std::ranges::max(next) != Shape::None;
        }
        return table;
    }();
    return shapes;
}

Prospect prospectOf(Crossing crossing, bool canFoul)
{
    const auto count = [crossing](Shape shape) {
        int lines = 0;
        for (int line = 0; line < lineCount; ++line)
            lines += crossing[line] == shape ? 1 : 0;
        return lines;
    };
    const int fours = count(Shape::Four) + count(Shape::OpenFour);
    const int threes = count(Shape::OpenThree);
    if (count(Shape::Five) > 0)
        return {Threat::Five};
    if (canFoul && (fours > 1 || count(Shape::Foul) > 0))
        return {Threat::None, Legality::Foul};

    const Legality legality = canFoul && threes > 1 ? Legality::Doubtful : Legality::Legal;
    if (fours > 1 || count(Shape::OpenFour) > 0)
        return {Threat::Winning, legality};
    if (threes > 0)
        return {fours > 0 ? Threat::FourThree : Threat::Three, legality};
    return {fours > 0 ? Threat::Four : Threat::None};
}

template <bool canFoul>
const ProspectTable& prospectsWhere()
{
    static const ProspectTable prospects = [] {
        ProspectTable table;
        for (std::size_t index = 0; index < table.size(); ++index)
            table[index] = prospectOf(Crossing(index), canFoul);
        return table;
    }();
    return prospects;
}

} // namespace

const ShapeTable& shapeTable(Rule rule, Color color)
{
    if (overlineWins(rule, color))
        return shapesWhere<Overline::Wins>();
    return canFoul(rule, color) ? shapesWhere<Overline::IsFoul>()
                                : shapesWhere<Overline::IsNothing>();
}

const ProspectTable& prospectTable(Rule rule, Color color)
{
    return canFoul(rule, color) ? prospectsWhere<true>() : prospectsWhere<false>();
}

} // namespace banmen::gomoku
