#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace banmen {

enum class Color : std::uint8_t { Black, White };

inline constexpr std::array bothColors{Color::Black, Color::White};

[[nodiscard]] constexpr Color opponent(Color color)
{
    return color == Color::Black ? Color::White : Color::Black;
}

/// One value for each colour.
template <typename T>
class ByColor {
public:
    constexpr ByColor() = default;
    constexpr ByColor(const T& black, const T& white) : m_values{black, white} {}

    constexpr T& operator[](Color color) { return m_values[static_cast<std::size_t>(color)]; }
    constexpr const T& operator[](Color color) const
    {
        return m_values[static_cast<std::size_t>(color)];
    }
    bool operator==(const ByColor&) const = default;

private:
    std::array<T, 2> m_values{};
};

enum class Outcome : std::uint8_t { BlackWins, WhiteWins, Draw };

inline constexpr std::array allOutcomes{Outcome::BlackWins, Outcome::WhiteWins, Outcome::Draw};

[[nodiscard]] constexpr Outcome winFor(Color color)
{
    return color == Color::Black ? Outcome::BlackWins : Outcome::WhiteWins;
}

/// One for a win, and a half for a draw.
[[nodiscard]] constexpr double pointsFor(Color color, Outcome outcome)
{
    return outcome == Outcome::Draw ? 0.5 : static_cast<double>(outcome == winFor(color));
}

/// The outcome of a game that Black leads by `margin`.
[[nodiscard]] constexpr Outcome outcomeOfMargin(double margin)
{
    if (margin == 0)
        return Outcome::Draw;
    return margin > 0 ? Outcome::BlackWins : Outcome::WhiteWins;
}

} // namespace banmen
