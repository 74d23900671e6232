#pragma once

#include <cmath>

namespace banmen::gomoku {

/// The score at which the side to move is e times as likely to win as to lose.
inline constexpr int scoreUnit = 200;
/// No estimate goes beyond this.
inline constexpr int largestEstimate = 4000;
/// Less one for each stone up to the five.
inline constexpr int winScore = 30'000;

[[nodiscard]] constexpr int winIn(int plies)
{
    return winScore - plies;
}

[[nodiscard]] constexpr bool isWin(double score)
{
    return score > largestEstimate;
}

[[nodiscard]] constexpr bool isLoss(double score)
{
    return isWin(-score);
}

[[nodiscard]] constexpr bool isProved(double score)
{
    return isWin(score) || isLoss(score);
}

/// From 0 to 1. A draw counts half.
[[nodiscard]] inline double winningChance(double score)
{
    if (isProved(score))
        return score > 0 ? 1 : 0;
    return 1 / (1 + std::exp(-score / scoreUnit));
}

} // namespace banmen::gomoku
