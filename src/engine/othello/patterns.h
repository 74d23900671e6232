#pragma once

#include "engine/othello/symmetry.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// A shape is a few squares whose contents are judged together. A pattern is one of a shape's turns
// and mirror images on the board; all of them share the shape's rows. What a pattern holds is a
// number in base three, with a digit for each square: 0 for the side to move, 1 if empty, 2 for the
// opponent.

namespace banmen::othello {

inline constexpr std::array<std::string_view, 13> shapes{
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",    // corner
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", // triangle
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", // half an edge, two deep
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2", // edge with its X-squares
    "d1 e1 c2 d2 e2 f2 c3 d3 e3 f3", // middle of a side
    "c3 d3 e3 c4 d4 e4 c5 d5 e5",    // centre
    "a2 b2 c2 d2 e2 f2 g2 h2",       // rows
    "a3 b3 c3 d3 e3 f3 g3 h3",       //
    "a4 b4 c4 d4 e4 f4 g4 h4",       //
    "a1 b2 c3 d4 e5 f6 g7 h8",       // diagonals
    "b1 c2 d3 e4 f5 g6 h7",          //
    "c1 d2 e3 f4 g5 h6",             //
    "d1 e2 f3 g4 h5",                //
};
inline constexpr int patternCount = 54;

/// One number for each pattern, padded to whole vectors.
using PatternNumbers = std::array<std::uint16_t, 64>;

struct PatternLayout {
    /// For each square, what its digit is worth in each pattern.
    alignas(32) std::array<PatternNumbers, squareCount> digitValues = {};
    alignas(32) PatternNumbers highest = {};
    /// The model has a row for all that each shape can hold. A pattern's rows start here.
    std::array<int, patternCount> firstRow = {};
    int rowCount = 0;
};

[[nodiscard]] constexpr int squareCountOf(std::string_view shape)
{
    return static_cast<int>(shape.size() + 1) / 3;
}

[[nodiscard]] constexpr int squareOf(std::string_view shape, int digit, std::size_t symmetry)
{
    return transformed(indexOf({shape[3 * digit] - 'a', shape[3 * digit + 1] - '1'}), symmetry);
}

[[nodiscard]] constexpr Bitboard squaresOf(std::string_view shape, std::size_t symmetry)
{
    Bitboard squares = 0;
    for (int digit = 0; digit < squareCountOf(shape); ++digit)
        squares |= bitAt(squareOf(shape, digit, symmetry));
    return squares;
}

[[nodiscard]] constexpr PatternLayout layOutPatterns()
{
    PatternLayout layout;
    int pattern = 0;
    for (const std::string_view shape : shapes) {
        int contents = 1;
        for (std::size_t symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            std::size_t firstAlike = 0;
            while (squaresOf(shape, firstAlike) != squaresOf(shape, symmetry))
                ++firstAlike;
            if (firstAlike < symmetry)
                continue;

            contents = 1;
            for (int digit = 0; digit < squareCountOf(shape); ++digit, contents *= 3) {
                layout.digitValues[squareOf(shape, digit, symmetry)][pattern] =
                    static_cast<std::uint16_t>(contents);
            }
            layout.highest[pattern] = static_cast<std::uint16_t>(contents - 1);
            layout.firstRow[pattern++] = layout.rowCount;
        }
        layout.rowCount += contents;
    }
    return layout;
}

inline constexpr PatternLayout patternLayout = layOutPatterns();
static_assert(patternLayout.firstRow.back() != 0, "patternCount is too high");

/// What every pattern holds in one position. The loops are written for the compiler to vectorize.
struct Patterns {
    alignas(32) PatternNumbers numbers;

    [[nodiscard]] static constexpr Patterns of(Discs discs)
    {
        Patterns patterns{};
        patterns.add(discs.empty(), 1);
        patterns.add(discs.other, 2);
        return patterns;
    }

    /// As Discs::after(): the new disc and the flipped ones become the opponent's.
    [[nodiscard]] constexpr Patterns after(int square, Bitboard flipped) const
    {
        Patterns next = afterPass();
        next.add(patternLayout.digitValues[square], 1);
        next.add(flipped, 2);
        return next;
    }

    /// Turning to the other side's view replaces each digit d by 2 - d.
    [[nodiscard]] constexpr Patterns afterPass() const
    {
        Patterns next;
        for (std::size_t i = 0; i < numbers.size(); ++i)
            next.numbers[i] = static_cast<std::uint16_t>(patternLayout.highest[i] - numbers[i]);
        return next;
    }

    [[nodiscard]] constexpr std::uint32_t rowOf(int pattern) const
    {
        return patternLayout.firstRow[pattern] + numbers[pattern];
    }

    bool operator==(const Patterns&) const = default;

private:
    constexpr void add(const PatternNumbers& digitValues, int times)
    {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = static_cast<std::uint16_t>(numbers[i] + times * digitValues[i]);
    }

    constexpr void add(Bitboard squares, int times)
    {
        while (squares != 0)
            add(patternLayout.digitValues[takeFirst(squares)], times);
    }
};

/// For each row, the first that must equal it: a symmetric shape is worth the same when
/// its contents are mirrored.
[[nodiscard]] std::vector<int> mirrorTwins();

} // namespace banmen::othello
