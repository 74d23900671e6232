#include "engine/gomoku/threat_board.h"

#include "rules/gomoku/lines.h"
#include "rules/hash_mix.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace banmen::gomoku {
namespace {

constexpr std::uint64_t turnKey = 0x9e37'79b9'7f4a'7c15;

std::uint64_t keyOf(Stone stone)
{
    return hashMix(2 * stone.point + static_cast<int>(stone.color));
}

std::uint64_t keyOf(const Variant& variant)
{
    return hashMix(2 * gridSize + variant.size * allRules.size() + static_cast<int>(variant.rule));
}

/// For each point, those that a stone on it brings near.
const std::vector<PointSet>& neighbourhoods()
{
    static const std::vector<PointSet> sets = [] {
        const Board largest(maxBoardSize);
        std::vector<PointSet> result(gridSize);
        for (const Square square : largest.squares()) {
            for (int right = -3; right <= 3; ++right) {
                for (int down = -3; down <= 3; ++down) {
                    const Square other{square.column + right, square.row + down};
                    const bool isInLine = right * down == 0 || right * right == down * down;
                    if (largest.contains(other) && (isInLine || std::abs(right * down) == 2))
                        result[pointOf(square)].add(pointOf(other));
                }
            }
        }
        return result;
    }();
    return sets;
}

/// Calls `visit(point, line, value)` for the points in line with `center` and within `range`, with
/// the place value that the center has for each.
template <int range, typename Visit>
[[gnu::always_inline]] inline void forEachInLine(Point center, Visit visit)
{
#pragma GCC unroll 4
    for (int line = 0; line < lineCount; ++line) {
#pragma GCC unroll 11
        for (int offset = -range; offset <= range; ++offset) {
            if (offset != 0)
                visit(center - offset * lineSteps[line], line, placeValue(offset));
        }
    }
}

constexpr std::uint32_t bothDigits(int black, int white)
{
    return black | white << 16;
}

constexpr std::uint32_t digitsFor(Color stone)
{
    return stone == Color::Black ? bothDigits(ownDigit, blockedDigit)
                                 : bothDigits(blockedDigit, ownDigit);
}

} // namespace

ThreatBoard::ThreatBoard(const Position& position)
    : m_variant(position.variant()),
      m_toMove(position.toMove()),
      m_key(keyOf(m_variant) ^ (m_toMove == Color::White ? turnKey : 0)),
      m_shapes(&shapeTable(m_variant.rule, Color::Black),
               &shapeTable(m_variant.rule, Color::White)),
      m_prospects(&prospectTable(m_variant.rule, Color::Black),
                  &prospectTable(m_variant.rule, Color::White)),
      m_cells(gridSize),
      m_steps(m_variant.size * m_variant.size + 1)
{
    const std::vector<Square> squares = position.board().squares();
    for (const Square square : squares) {
        m_cells[pointOf(square)].isEmpty = true;
        m_empty.add(pointOf(square));
    }
    for (const Point point : m_empty) {
        forEachInLine<reach>(point, [&](Point other, int line, int /*value*/) {
            if (!isEmpty(other)) {
                m_cells[point].lines[line] += bothDigits(blockedDigit, blockedDigit)
                                              * placeValue((other - point) / lineSteps[line]);
            }
        });
    }
    for (const Square square : squares) {
        if (const auto color = position.board().at(square))
            place({pointOf(square), *color});
    }
}

void ThreatBoard::play(Point point)
{
    place({point, m_toMove});
    pass();
}

void ThreatBoard::pass()
{
    m_toMove = opponent(m_toMove);
    m_key ^= turnKey;
}

std::uint64_t ThreatBoard::keyAfter(Point point) const
{
    return m_key ^ turnKey ^ keyOf({point, m_toMove});
}

void ThreatBoard::place(Stone stone)
{
    Step& step = m_steps[m_stones.size() + 1];
    step.near = m_steps[m_stones.size()].near | neighbourhoods()[stone.point];
    // Where six win too, the fifth point tells nothing.
    if (m_variant.rule == Rule::Freestyle)
        spread<reach - 1>(stone, step);
    else
        spread<reach>(stone, step);
    for (Change& change : std::span(step.changes).first(step.changeCount))
        apply(change);
    for (const Color color : bothColors)
        moveThreat(stone.point, color, prospect(stone.point, color).threat, Threat::None);

    m_stones.push_back(stone);
    m_cells[stone.point].isEmpty = false;
    m_empty.remove(stone.point);
    m_key ^= keyOf(stone);
}

/// Adds the stone to the surroundings of the points in line, and lists the shapes that change.
template <int range>
void ThreatBoard::spread(Stone stone, Step& step)
{
    const BothSurroundings digits = digitsFor(stone.color);
    const ShapeTable& black = *m_shapes[Color::Black];
    const ShapeTable& white = *m_shapes[Color::White];
    Cell* const cells = m_cells.data();
    Change* next = step.changes.data();
    forEachInLine<range>(stone.point, [&](Point point, int line, int value) {
        Cell& cell = cells[point];
        const BothSurroundings seen = cell.lines[line] += digits * value;
        const auto shapes = static_cast<BothShapes>(
            static_cast<int>(black[surroundingsOf(seen, Color::Black)])
            | static_cast<int>(white[surroundingsOf(seen, Color::White)]) << 8);
        // Which shapes change is hard to predict, so this takes no branch.
        *next = {static_cast<std::int16_t>(point), static_cast<std::int16_t>(line), shapes};
        next += static_cast<int>(cell.isEmpty) & static_cast<int>(shapes != cell.shapes[line]);
    });
    step.changeCount = next - step.changes.data();
}

void ThreatBoard::undo()
{
    const Stone stone = m_stones.back();
    const BothSurroundings digits = digitsFor(stone.color);
    const auto forget = [digits, cells = m_cells.data()](Point point, int line, int value) {
        cells[point].lines[line] -= digits * value;
    };
    if (m_variant.rule == Rule::Freestyle)
        forEachInLine<reach - 1>(stone.point, forget);
    else
        forEachInLine<reach>(stone.point, forget);
    Step& step = m_steps[m_stones.size()];
    for (Change& change : std::span(step.changes).first(step.changeCount))
        apply(change);
    for (const Color color : bothColors)
        moveThreat(stone.point, color, Threat::None, prospect(stone.point, color).threat);

    m_stones.pop_back();
    m_cells[stone.point].isEmpty = true;
    m_empty.add(stone.point);
    m_key ^= keyOf(stone);
    pass();
}

/// Makes the change, and turns it into its reverse.
inline void ThreatBoard::apply(Change& change)
{
    Cell& cell = m_cells[change.point];
    const BothShapes shapes = change.shapes;
    change.shapes = std::exchange(cell.shapes[change.line], shapes);
    for (const Color color : bothColors) {
        const auto shape = static_cast<Shape>(color == Color::Black ? shapes & 0xff : shapes >> 8);
        const Crossing before = cell.crossings[color];
        const Crossing after = before.with(change.line, shape);
        cell.crossings[color] = after;
        moveThreat(change.point, color, prospectOf(before, color).threat,
                   prospectOf(after, color).threat);
    }
}

inline void ThreatBoard::moveThreat(Point point, Color color, Threat from, Threat to)
{
    m_threats[color][static_cast<std::size_t>(from)].remove(point);
    m_threats[color][static_cast<std::size_t>(to)].add(point);
}

PointSet ThreatBoard::fours(Color color) const
{
    return points(Threat::Four, color) | points(Threat::FourThree, color)
           | points(Threat::Winning, color) | points(Threat::Five, color);
}

int ThreatBoard::liveLines(Point point, Color color) const
{
    return static_cast<int>(std::ranges::count_if(m_cells[point].lines, [&](BothSurroundings line) {
        return m_shapes[color]->isTwoOrMore[surroundingsOf(line, color)];
    }));
}

Point ThreatBoard::legalPoint(Threat threat, Color color) const
{
    if (points(threat, color).isEmpty())
        return noPoint;
    for (const Point point : points(threat, color)) {
        if (isLegal(point, color))
            return point;
    }
    return noPoint;
}

bool ThreatBoard::isFoul(Point point, const VirtualStone& added) const
{
    const Crossing shapes = blackCrossing(point, added);
    const Legality legality = prospectOf(shapes, Color::Black).legality;
    if (legality != Legality::Doubtful)
        return legality == Legality::Foul;

    int threes = 0;
    for (int line = 0; line < lineCount && threes < 2; ++line) {
        if (shapes[line] == Shape::OpenThree
            && isRealThree(line, blackSurroundings(point, line, added), {point, &added}))
            ++threes;
    }
    return threes >= 2;
}

/// Whether Black is free to make an open four of the three that the last virtual stone makes.
bool ThreatBoard::isRealThree(int line, int surroundings, const VirtualStone& added) const
{
    for (int offset = 1 - five; offset < five; ++offset) {
        const Point next = added.point + offset * lineSteps[line];
        if (isEmpty(next) && !added.has(next)
            && (*m_shapes[Color::Black])[surroundings + placeValue(offset)] == Shape::OpenFour
            && prospectOf(blackCrossing(next, added), Color::Black).threat != Threat::Five
            && !isFoul(next, added))
            return true;
    }
    return false;
}

int ThreatBoard::blackSurroundings(Point point, int line, const VirtualStone& added) const
{
    int surroundings = surroundingsOf(m_cells[point].lines[line], Color::Black);
    for (const VirtualStone* stone = &added; stone->point != noPoint; stone = stone->earlier) {
        const auto [offset, rest] = std::div(stone->point - point, lineSteps[line]);
        if (rest == 0 && std::abs(offset) <= reach)
            surroundings += ownDigit * placeValue(offset);
    }
    return surroundings;
}

Crossing ThreatBoard::blackCrossing(Point point, const VirtualStone& added) const
{
    Crossing shapes;
    for (int line = 0; line < lineCount; ++line)
        shapes =
            shapes.with(line, (*m_shapes[Color::Black])[blackSurroundings(point, line, added)]);
    return shapes;
}

} // namespace banmen::gomoku
