#pragma once

#include <cstdint>

namespace banmen {

/// A square or an intersection, counted from zero at the top left in every game. Only notation
/// knows that Gomoku labels its rows from the bottom.
struct Square {
    int column = 0;
    int row = 0;

    bool operator==(const Square&) const = default;
};

/// The offset from a square to one of its neighbours.
struct Direction {
    int columns = 0;
    int rows = 0;

    constexpr Direction operator-() const { return {-columns, -rows}; }
    constexpr Direction operator*(int steps) const { return {columns * steps, rows * steps}; }
};

[[nodiscard]] constexpr Square operator+(Square square, Direction direction)
{
    return {square.column + direction.columns, square.row + direction.rows};
}

/// A stone put on a square, or a pass.
class Move {
public:
    /// A pass.
    constexpr Move() = default;
    /// A square is the usual way to name a move, so it converts implicitly.
    constexpr Move(Square square)
        : m_column(static_cast<std::int16_t>(square.column)),
          m_row(static_cast<std::int16_t>(square.row))
    {
    }

    [[nodiscard]] static constexpr Move pass() { return {}; }

    [[nodiscard]] constexpr bool isPass() const { return m_column == passMark; }
    /// Meaningless for a pass.
    [[nodiscard]] constexpr Square square() const { return {m_column, m_row}; }

    bool operator==(const Move&) const = default;

private:
    static constexpr std::int16_t passMark = INT16_MIN;

    std::int16_t m_column = passMark;
    std::int16_t m_row = 0;
};

} // namespace banmen
