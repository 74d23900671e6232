#include "engine/gomoku/shapes.h"

#include "rules/gomoku/lines.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

int digitAt(int surroundings, int offset)
{
    return surroundings / placeValue(offset) % 3;
}

int runThroughCenter(int surroundings)
{
    int length = 1;
    for (const int step : {-1, 1}) {
        for (int i = 1; i <= reach && digitAt(surroundings, i * step) == ownDigit; ++i)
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
    case Shape::OpenThree:
        return Shape::OpenTwo;
    case Shape::Three:
        return Shape::Two;
    case Shape::OpenTwo:
    case Shape::Two:
    case Shape::One:
        return Shape::One;
    default:
        return Shape::Dead;
    }
}

/// Needs the entries for all surroundings with one more stone.
Shape classify(int surroundings, bool overlineWins, const ShapeTable& table)
{
    if (const int length = runThroughCenter(surroundings); length >= five)
        return length == five || overlineWins ? Shape::Five : Shape::Overline;

    int waysToFive = 0;
    Shape best = Shape::Dead;
    for (int offset = 1 - five; offset < five; ++offset) {
        if (offset == 0 || digitAt(surroundings, offset) != 0)
            continue;
        const Shape next = table[surroundings + ownDigit * placeValue(offset)];
        waysToFive += next == Shape::Five ? 1 : 0;
        best = std::max(best, oneStoneShortOf(next));
    }
    if (waysToFive == 0)
        return best;
    return waysToFive == 1 ? Shape::Four : Shape::OpenFour;
}

ShapeTable buildTable(bool overlineWins)
{
    // One more stone always makes a larger number, so counting down finds those entries ready.
    ShapeTable table{};
    for (int surroundings = surroundingsCount - 1; surroundings >= 0; --surroundings)
        table[surroundings] = classify(surroundings, overlineWins, table);
    return table;
}

} // namespace

const ShapeTable& shapeTable(bool overlineWins)
{
    if (overlineWins) {
        static const ShapeTable fiveOrMore = buildTable(true);
        return fiveOrMore;
    }
    static const ShapeTable exactlyFive = buildTable(false);
    return exactlyFive;
}

} // namespace banmen::gomoku
