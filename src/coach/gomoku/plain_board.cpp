#include "coach/gomoku/plain_board.h"

#include "rules/gomoku/lines.h"
#include "rules/gomoku/renju.h"

#include <algorithm>

namespace banmen::gomoku::plain {
namespace {

constexpr std::array<int, 8> offsets{-4, -3, -2, -1, 1, 2, 3, 4};

/// How many stones a shape needs besides the one that makes it.
int partnersFor(Made made)
{
    if (made >= Made::Four)
        return made == Made::Five ? 4 : 3;
    return made >= Made::ClosedThree ? 2 : 1;
}

} // namespace

bool Side::mayPlay(Square point) const
{
    return m_board.isEmpty(point) && !(canFoul(m_rule, m_color) && renjuFoul(m_board, point));
}

Made Side::along(Square point, Direction line, Made least) const
{
    if (!m_board.isEmpty(point))
        return Made::Nothing;
    const auto partners = std::ranges::count_if(
        offsets, [&](int offset) { return m_board.holds(point + line * offset, m_color); });
    if (partners < partnersFor(least))
        return Made::Nothing;
    if (isFive(point, line))
        return Made::Five;

    const Side next = with(point, m_color);
    Made made = next.fourThrough(point, line);
    if (made == Made::Nothing && least < Made::Four)
        made = next.threeThrough(point, line);
    const auto leadsToThree = [&](int offset) {
        const Square third = point + line * offset;
        return m_board.isEmpty(third)
               && next.with(third, m_color).threeThrough(point, line) == Made::OpenThree;
    };
    if (made == Made::Nothing && least == Made::OpenTwo
        && std::ranges::any_of(offsets, leadsToThree))
        made = Made::OpenTwo;
    return made >= least ? made : Made::Nothing;
}

int Side::count(Square point, Made made) const
{
    return static_cast<int>(std::ranges::count_if(
        lineDirections, [&](Direction line) { return along(point, line, made) == made; }));
}

int Side::countAtLeast(Square point, Made least) const
{
    return static_cast<int>(std::ranges::count_if(
        lineDirections, [&](Direction line) { return along(point, line, least) >= least; }));
}

std::vector<Square> Side::pointsFor(Made least) const
{
    std::vector<Square> points = m_board.squares();
    std::erase_if(points, [&](Square point) { return countAtLeast(point, least) == 0; });
    return points;
}

bool Side::hasOpenThree() const
{
    return std::ranges::any_of(pointsFor(Made::OpenFour), [this](Square point) {
        return count(point, Made::OpenFour) > 0 && mayPlay(point);
    });
}

std::optional<bool> Side::winsByFours(std::optional<Square> first,
                                      std::span<const Square> likely) const
{
    int nodesLeft = 400;
    const bool wins = attacks(first, likely, nodesLeft);
    return wins || nodesLeft > 0 ? std::optional(wins) : std::nullopt;
}

Side Side::with(Square point, Color color) const
{
    Side next = *this;
    next.m_board.set(point, color);
    return next;
}

Side Side::opposed() const
{
    Side other = *this;
    other.m_color = opponent(m_color);
    return other;
}

bool Side::isFive(Square point, Direction line) const
{
    const int length = lineLength(m_board, point, line, m_color);
    return length == five || (length > five && overlineWins(m_rule, m_color));
}

Made Side::fourThrough(Square point, Direction line) const
{
    int ends = 0;
    for (const Direction way : {line, -line}) {
        const Square end = point + way * (m_board.runLength(point, way, m_color) + 1);
        ends += m_board.isEmpty(end) && isFive(end, line) ? 1 : 0;
    }
    if (ends < 2)
        return ends == 1 ? Made::Four : Made::Nothing;
    return lineLength(m_board, point, line, m_color) == five - 1 ? Made::OpenFour : Made::TwoFours;
}

Made Side::threeThrough(Square point, Direction line) const
{
    Made made = Made::Nothing;
    for (const int offset : offsets) {
        const Square fourth = point + line * offset;
        const Made four = m_board.isEmpty(fourth) ? with(fourth, m_color).fourThrough(point, line)
                                                  : Made::Nothing;
        if (four == Made::OpenFour && mayPlay(fourth))
            return Made::OpenThree;
        if (four != Made::Nothing)
            made = Made::ClosedThree;
    }
    return made;
}

bool Side::attacks(std::optional<Square> first, std::span<const Square> likely,
                   int& nodesLeft) const
{
    if (--nodesLeft <= 0)
        return false;
    if (!pointsFor(Made::Five).empty())
        return true;
    const std::vector<Square> dangers = opposed().pointsFor(Made::Five);
    std::vector<Square> fours = pointsFor(Made::Four);
    std::erase_if(fours, [&](Square point) {
        return first.value_or(point) != point
               || std::ranges::count(dangers, point) != std::ssize(dangers) || !mayPlay(point);
    });
    std::ranges::stable_sort(
        fours, {}, [&](Square point) { return std::ranges::find(likely, point) - likely.begin(); });
    return std::ranges::any_of(fours, [&](Square point) {
        const Side next = with(point, m_color);
        const std::vector<Square> fives = next.pointsFor(Made::Five);
        return fives.size() > 1 || !next.opposed().mayPlay(fives.at(0))
               || next.with(fives.at(0), opponent(m_color)).attacks({}, likely, nodesLeft);
    });
}

} // namespace banmen::gomoku::plain
