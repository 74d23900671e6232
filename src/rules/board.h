#pragma once

#include "rules/color.h"
#include "rules/move.h"

#include <bitset>
#include <optional>
#include <vector>

namespace banmen {

inline constexpr int maxBoardSize = 20;

/// Stones on a square grid. It knows no rules.
class Board {
public:
    /// Bit `row * size + column`, so that the low 64 bits of an 8×8 board are a bitboard.
    using Bits = std::bitset<std::size_t{maxBoardSize} * maxBoardSize>;

    explicit Board(int size = 0, const ByColor<Bits>& stones = {}) : m_stones(stones), m_size(size)
    {
    }

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] Square center() const { return {m_size / 2, m_size / 2}; }
    [[nodiscard]] bool contains(Square square) const
    {
        return square.column >= 0 && square.column < m_size && square.row >= 0
               && square.row < m_size;
    }
    /// Every square, row by row from the top left.
    [[nodiscard]] std::vector<Square> squares() const;

    /// False off the board.
    [[nodiscard]] bool holds(Square square, Color color) const
    {
        return contains(square) && m_stones[color][indexOf(square)];
    }
    /// False off the board.
    [[nodiscard]] bool isEmpty(Square square) const { return contains(square) && !at(square); }
    [[nodiscard]] std::optional<Color> at(Square square) const
    {
        for (const Color color : bothColors) {
            if (holds(square, color))
                return color;
        }
        return std::nullopt;
    }
    [[nodiscard]] const Bits& stones(Color color) const { return m_stones[color]; }
    [[nodiscard]] int count(Color color) const { return static_cast<int>(m_stones[color].count()); }
    [[nodiscard]] int stoneCount() const { return count(Color::Black) + count(Color::White); }
    [[nodiscard]] int emptyCount() const { return m_size * m_size - stoneCount(); }

    /// How many stones of `color` follow `from` without a gap, not counting `from` itself.
    [[nodiscard]] int runLength(Square from, Direction direction, Color color) const;

    /// The square must be on the board.
    void set(Square square, std::optional<Color> stone)
    {
        for (const Color color : bothColors)
            m_stones[color][indexOf(square)] = stone == color;
    }

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(Square square) const
    {
        const int index = square.row * m_size + square.column;
        return static_cast<std::size_t>(index);
    }

    ByColor<Bits> m_stones;
    int m_size;
};

struct SquareChange {
    Square square;
    std::optional<Color> before;
    std::optional<Color> after;
};

/// The squares that differ between two boards of one size.
[[nodiscard]] std::vector<SquareChange> changesBetween(const Board& before, const Board& after);

} // namespace banmen
