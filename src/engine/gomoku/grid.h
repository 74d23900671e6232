#pragma once

#include "rules/board.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

namespace banmen::gomoku {

/// An index into a grid with a margin all round the board, so that no line needs a bounds check.
using Point = int;

/// How far along a line a stone can matter. The fifth point only tells five from six.
inline constexpr int reach = 5;
/// Neighbouring rows share the margin between them.
inline constexpr int stride = maxBoardSize + reach;
inline constexpr int gridSize = (maxBoardSize + 2 * reach) * stride + 2 * reach;
inline constexpr Point noPoint = 0;

inline constexpr int lineCount = 4;
/// In the order of `lineDirections`.
inline constexpr std::array<int, lineCount> lineSteps{1, stride, 1 + stride, 1 - stride};

[[nodiscard]] constexpr Point pointOf(Square square)
{
    return (square.row + reach) * stride + square.column + reach;
}

[[nodiscard]] constexpr Square squareOf(Point point)
{
    return {point % stride - reach, point / stride - reach};
}

struct Stone {
    Point point = noPoint;
    Color color = Color::Black;

    bool operator==(const Stone&) const = default;
};

/// Points of the board, never of the margin.
class PointSet {
    using Words = std::array<std::uint64_t, 8>;

public:
    class Iterator {
    public:
        explicit Iterator(const Words& words) : m_words(&words), m_bits(words[0]) { skipEmpty(); }

        Point operator*() const { return firstPoint + 64 * m_word + std::countr_zero(m_bits); }
        void operator++()
        {
            m_bits &= m_bits - 1;
            skipEmpty();
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return m_bits == 0; }

    private:
        void skipEmpty()
        {
            while (m_bits == 0 && m_word + 1 < std::ssize(*m_words))
                m_bits = (*m_words)[++m_word];
        }

        const Words* m_words;
        std::uint64_t m_bits;
        int m_word = 0;
    };

    [[nodiscard]] static PointSet of(Point point)
    {
        PointSet set;
        set.add(point);
        return set;
    }

    [[nodiscard]] Iterator begin() const { return Iterator(m_words); }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    /// The set must not be empty.
    [[nodiscard]] Point first() const { return *begin(); }
    [[nodiscard]] bool has(Point point) const
    {
        return (m_words[wordOf(point)] & bitOf(point)) != 0;
    }
    [[nodiscard]] bool isEmpty() const
    {
        return std::accumulate(m_words.begin(), m_words.end(), std::uint64_t{0}, std::bit_or())
               == 0;
    }

    void add(Point point) { m_words[wordOf(point)] |= bitOf(point); }
    void remove(Point point) { m_words[wordOf(point)] &= ~bitOf(point); }

    PointSet operator|(const PointSet& other) const { return combined(other, std::bit_or()); }
    PointSet operator&(const PointSet& other) const { return combined(other, std::bit_and()); }
    PointSet operator-(const PointSet& other) const
    {
        return combined(other, [](std::uint64_t kept, std::uint64_t gone) { return kept & ~gone; });
    }
    bool operator==(const PointSet&) const = default;

private:
    static constexpr Point firstPoint = pointOf({0, 0}) / 64 * 64;
    static_assert(pointOf({maxBoardSize - 1, maxBoardSize - 1}) < firstPoint + 8 * sizeof(Words));

    static std::size_t wordOf(Point point)
    {
        return static_cast<unsigned>(point - firstPoint) / 64;
    }
    static std::uint64_t bitOf(Point point) { return std::uint64_t{1} << (point & 63); }

    template <typename Operation>
    [[nodiscard]] PointSet combined(const PointSet& other, Operation operation) const
    {
        PointSet result;
        for (std::size_t word = 0; word < m_words.size(); ++word)
            result.m_words[word] = operation(m_words[word], other.m_words[word]);
        return result;
    }

    Words m_words{};
};

} // namespace banmen::gomoku
