#include "engine/gomoku/threat_board.h"

#include "rules/gomoku/lines.h"
#include "rules/gomoku/renju.h"
#include "rules/hash_mix.h"

namespace banmen::gomoku {
namespace {

// In the order of Shape.
constexpr std::array<int, shapeCount> shapeValues{0, 0, 1, 4, 5, 18, 22, 120, 200, 0};

constexpr std::uint64_t whiteToMoveKey = hashMix(0);

std::uint64_t stoneKey(ThreatBoard::Point point, Color color)
{
    return hashMix(2 * static_cast<std::uint64_t>(point) + static_cast<std::uint64_t>(color));
}

} // namespace

ThreatBoard::ThreatBoard(const Position& position)
    : m_board(position.board().size()),
      m_rule(position.variant().rule),
      m_toMove(position.toMove()),
      m_key(hashMix(~static_cast<std::uint64_t>(m_board.size() * 4 + static_cast<int>(m_rule)))
            ^ (m_toMove == Color::White ? whiteToMoveKey : 0)),
      m_shapes(&shapeTable(overlineWins(m_rule, Color::Black)),
               &shapeTable(overlineWins(m_rule, Color::White))),
      m_cells(std::size_t{stride} * stride)
{
    for (const Square square : m_board.squares()) {
        m_points.push_back(pointOf(square));
        m_cells[pointOf(square)].empty = true;
    }
    for (const Point point : m_points) {
        Cell& cell = m_cells[point];
        for (std::size_t line = 0; line < lineSteps.size(); ++line) {
            int walls = 0;
            for (int offset = -reach; offset <= reach; ++offset)
                walls += isEmpty(point + offset * lineSteps[line]) ? 0 : placeValue(offset);
            for (const Color color : bothColors)
                cell.lines[color][line] = static_cast<Surroundings>(walls * blockedDigit);
        }
        for (const Color color : bothColors)
            refresh(cell, color);
    }
    for (const Point point : m_points) {
        if (const auto stone = position.board().at(squareOf(point)))
            setStone(point, *stone, true);
    }
}

void ThreatBoard::play(Point point)
{
    setStone(point, m_toMove, true);
    m_toMove = opponent(m_toMove);
    m_key ^= whiteToMoveKey;
}

void ThreatBoard::undo(Point point)
{
    m_key ^= whiteToMoveKey;
    m_toMove = opponent(m_toMove);
    setStone(point, m_toMove, false);
}

bool ThreatBoard::isLegal(Point point, Color color) const
{
    // Shapes see one line at a time, so they can only suspect a foul. The rules have the last word.
    return !m_cells[point].prospects[color].mayBeFoul || !renjuFoul(m_board, squareOf(point));
}

void ThreatBoard::setStone(Point point, Color stone, bool present)
{
    m_board.set(squareOf(point), present ? std::optional(stone) : std::nullopt);
    m_key ^= stoneKey(point, stone);
    m_cells[point].empty = !present;
    for (const Color color : bothColors)
        refresh(m_cells[point], color);
    spread(point, stone, present ? 1 : -1);
}

void ThreatBoard::spread(Point point, Color stone, int sign)
{
    for (const Color color : bothColors) {
        const int digit = sign * (color == stone ? ownDigit : blockedDigit);
        const ShapeTable& shapes = *m_shapes[color];
        for (std::size_t line = 0; line < lineSteps.size(); ++line) {
            for (int offset = -reach; offset <= reach; ++offset) {
                Cell& cell = m_cells[point - offset * lineSteps[line]];
                const Surroundings before = cell.lines[color][line];
                const auto after = static_cast<Surroundings>(before + digit * placeValue(offset));
                cell.lines[color][line] = after;
                if (cell.empty && shapes[before] != shapes[after])
                    refresh(cell, color);
            }
        }
    }
}

void ThreatBoard::refresh(Cell& cell, Color color)
{
    Prospect& prospect = cell.prospects[color];
    --m_threatCounts[color][static_cast<std::size_t>(prospect.threat)];
    m_totalValues[color] -= prospect.value;
    prospect = cell.empty ? prospectOf(cell, color) : Prospect();
    ++m_threatCounts[color][static_cast<std::size_t>(prospect.threat)];
    m_totalValues[color] += prospect.value;
}

ThreatBoard::Prospect ThreatBoard::prospectOf(const Cell& cell, Color color) const
{
    std::array<std::uint8_t, shapeCount> tally{};
    int value = 0;
    for (const Surroundings line : cell.lines[color]) {
        const auto shape = static_cast<std::size_t>((*m_shapes[color])[line]);
        ++tally[shape];
        value += shapeValues[shape];
    }
    const auto made = [&](Shape shape) { return int{tally[static_cast<std::size_t>(shape)]}; };
    const int fours = made(Shape::Four) + 2 * made(Shape::OpenFour);
    const int openThrees = made(Shape::OpenThree);
    const int forcing = made(Shape::Four) + openThrees;

    Prospect prospect;
    if (made(Shape::Five) > 0)
        prospect.threat = Threat::Five;
    else if (fours > 0)
        prospect.threat = fours >= 2 ? Threat::Winning : Threat::Four;
    prospect.mayBeFoul = canFoul(m_rule, color) && prospect.threat != Threat::Five
                         && (fours >= 2 || openThrees >= 2 || made(Shape::Overline) > 0);

    // Lines that cross are worth more than their sum: one stone makes two threats.
    if (prospect.mayBeFoul && made(Shape::OpenFour) == 0)
        value = 1;
    else if (forcing >= 2)
        value += 70;
    else if (forcing == 1)
        value += 8 * (made(Shape::OpenTwo) + made(Shape::Three));
    prospect.value = static_cast<std::int16_t>(value);
    return prospect;
}

} // namespace banmen::gomoku
