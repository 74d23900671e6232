#pragma once

#include <array>
#include <cstdint>

namespace banmen::gomoku {

/// What a stone would make along one line, weakest first. Each shape is named for what one more
/// stone can turn it into: a Three into a Four, an OpenThree into an OpenFour.
enum class Shape : std::uint8_t {
    Dead, ///< No five can ever pass through the point.
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,     ///< One way to make five.
    OpenFour, ///< Two ways.
    Five,
    Overline, ///< Six or more, where that does not win.
};

inline constexpr std::size_t shapeCount = 10;

/// The five points on each side of a point, as one colour sees them: ten digits in base three.
/// The fifth is needed only to tell five from six.
using Surroundings = std::uint16_t;

inline constexpr int reach = 5;
inline constexpr int ownDigit = 1;
inline constexpr int blockedDigit = 2; ///< The other colour, or off the board.
inline constexpr int surroundingsCount = 59049;

/// The place value of the point `offset` steps away, from -reach to reach but not zero.
[[nodiscard]] constexpr int placeValue(int offset)
{
    constexpr std::array<int, 2 * reach + 1> values{1,   3,   9,    27,   81,   0,
                                                    243, 729, 2187, 6561, 19683};
    return values[offset + reach];
}

using ShapeTable = std::array<Shape, surroundingsCount>;

/// The shape for all surroundings. Derived from the rule on first use.
[[nodiscard]] const ShapeTable& shapeTable(bool overlineWins);

} // namespace banmen::gomoku
