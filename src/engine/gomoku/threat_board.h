#pragma once

#include "engine/gomoku/shapes.h"
#include "rules/position.h"

#include <span>

namespace banmen::gomoku {

/// What a stone would make over all four lines, weakest first.
enum class Threat : std::uint8_t {
    None,
    Four,
    Winning, ///< An open four or two fours: five next move, whatever the answer.
    Five,
};

/// A board that knows, for each empty point and colour, what a stone there would make. Playing
/// and taking back touch only the points in line with the stone.
class ThreatBoard {
public:
    /// An index into a grid with a margin all round, so that no line needs a bounds check.
    using Point = int;

    explicit ThreatBoard(const Position& position);

    [[nodiscard]] static constexpr Point pointOf(Square square)
    {
        return (square.row + reach) * stride + square.column + reach;
    }
    [[nodiscard]] static constexpr Square squareOf(Point point)
    {
        return {point % stride - reach, point / stride - reach};
    }

    void play(Point point);
    /// Takes back the last stone played.
    void undo(Point point);

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] Color toMove() const { return m_toMove; }
    [[nodiscard]] std::uint64_t key() const { return m_key; }
    /// Every point of the board, empty or not.
    [[nodiscard]] std::span<const Point> points() const { return m_points; }
    [[nodiscard]] bool isEmpty(Point point) const { return m_cells[point].empty; }
    /// Whether `color` may play on an empty point.
    [[nodiscard]] bool isLegal(Point point, Color color) const;

    /// None for a point that is taken. A Renju foul may still show as a threat.
    [[nodiscard]] Threat threat(Point point, Color color) const
    {
        return m_cells[point].prospects[color].threat;
    }
    [[nodiscard]] int count(Threat threat, Color color) const
    {
        return m_threatCounts[color][static_cast<std::size_t>(threat)];
    }
    /// How much a stone on the point would do for `color`; zero if the point is taken.
    [[nodiscard]] int value(Point point, Color color) const
    {
        return m_cells[point].prospects[color].value;
    }
    /// The sum of value() over the board.
    [[nodiscard]] int totalValue(Color color) const { return m_totalValues[color]; }

private:
    static constexpr int stride = maxBoardSize + 2 * reach;
    static constexpr std::array<int, 4> lineSteps{1, stride, stride + 1, stride - 1};

    struct Prospect {
        std::int16_t value = 0;
        Threat threat = Threat::None;
        bool mayBeFoul = false;
    };

    struct Cell {
        ByColor<std::array<Surroundings, 4>> lines;
        ByColor<Prospect> prospects;
        bool empty = false;
    };

    /// Tells the points in line with `point` that a stone came (sign 1) or went (sign -1).
    void spread(Point point, Color stone, int sign);
    void setStone(Point point, Color stone, bool present);
    void refresh(Cell& cell, Color color);
    [[nodiscard]] Prospect prospectOf(const Cell& cell, Color color) const;

    Board m_board;
    Rule m_rule;
    Color m_toMove;
    std::uint64_t m_key;
    ByColor<const ShapeTable*> m_shapes;
    std::vector<Point> m_points;
    std::vector<Cell> m_cells;
    ByColor<std::array<int, 4>> m_threatCounts;
    ByColor<int> m_totalValues;
};

} // namespace banmen::gomoku
