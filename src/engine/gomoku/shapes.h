#pragma once

#include "engine/gomoku/grid.h"
#include "rules/variant.h"

#include <cstdint>

namespace banmen::gomoku {

/// What a stone would make along one line, weakest first. Each shape is named for what one more
/// stone can turn it into: a Three into a Four, an OpenThree into an OpenFour.
enum class Shape : std::uint8_t {
    None,
    Three,
    OpenThree,
    Four,     ///< One way to make five.
    OpenFour, ///< Two ways.
    Foul,     ///< For Black in Renju: six or more, or two fours on the one line.
    Five,
};

/// The five points on each side of a point, as one colour sees them: ten digits in base three.
using Surroundings = std::uint16_t;

inline constexpr int ownDigit = 1;
inline constexpr int blockedDigit = 2; ///< The other colour, or off the board.
inline constexpr int surroundingsCount = 59049;

inline constexpr std::array<int, 2 * reach + 1> placeValues{1,   3,   9,    27,   81,   0,
                                                            243, 729, 2187, 6561, 19683};

/// The place value of the point `offset` steps away, from -reach to reach.
[[nodiscard]] constexpr int placeValue(int offset)
{
    return placeValues[offset + reach];
}

struct ShapeTable {
    std::array<Shape, surroundingsCount> shapes;
    /// Whether one more stone can make any shape. Twos come and go with nearly every stone, so
    /// they are looked up when they matter, and are no Shape.
    std::bitset<surroundingsCount> isTwoOrMore;

    Shape operator[](std::size_t surroundings) const { return shapes[surroundings]; }
};

/// For all surroundings. Derived from the rule on first use.
[[nodiscard]] const ShapeTable& shapeTable(Rule rule, Color color);

/// What a stone would make over all four lines, weakest first.
enum class Threat : std::uint8_t {
    None,
    Three, ///< An open three, or several.
    Four,
    FourThree, ///< A four and an open three.
    Winning,   ///< An open four or two fours: five next move, whatever the answer.
    Five,
};

inline constexpr std::size_t threatCount = 6;

enum class Legality : std::uint8_t {
    Legal,
    Doubtful, ///< Two open threes, which are a foul if both are real.
    Foul,
};

struct Prospect {
    Threat threat = Threat::None;
    Legality legality = Legality::Legal;
};

/// The shapes of the four lines through a point.
class Crossing {
public:
    static constexpr int shapeBits = 3;
    static constexpr std::size_t count = std::size_t{1} << (lineCount * shapeBits);

    constexpr Crossing() = default;
    constexpr explicit Crossing(std::size_t index) : m_bits(static_cast<std::uint16_t>(index)) {}

    [[nodiscard]] constexpr std::size_t index() const { return m_bits; }
    [[nodiscard]] constexpr Shape operator[](int line) const
    {
        return static_cast<Shape>(m_bits >> (line * shapeBits) & shapeMask);
    }
    [[nodiscard]] constexpr Crossing with(int line, Shape shape) const
    {
        const int shift = line * shapeBits;
        return Crossing((m_bits & ~(shapeMask << shift)) | static_cast<unsigned>(shape) << shift);
    }
    bool operator==(const Crossing&) const = default;

private:
    static constexpr unsigned shapeMask = (1U << shapeBits) - 1;

    std::uint16_t m_bits = 0;
};

using ProspectTable = std::array<Prospect, Crossing::count>;

[[nodiscard]] const ProspectTable& prospectTable(Rule rule, Color color);

} // namespace banmen::gomoku
