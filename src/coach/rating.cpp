#include "coach/rating.h"

#include <cmath>
#include <numbers>

namespace banmen {
namespace {

/// The lead at which a player is e times as likely to win as to lose.
constexpr double scale = 400 / std::numbers::ln10;
/// How far a learner's strength may move between two games. It keeps the rating from freezing.
constexpr double drift = 30;
constexpr double statedDeviation = 150;
constexpr double easiestPuzzle = 100;

/// Stored results name levels, and every player's rating is worked out from these. They never
/// change.
std::array<int, Level::strongest> levelRatingsOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return {400, 685, 943, 1189, 1481, 1797, 2135, 2516, 2876, 3023};
    case GameKind::Gomoku:
        return {400, 688, 924, 1159, 1403, 1695, 2067, 2272, 2558, 2878};
    }
    return {};
}

} // namespace

double ratingOf(GameKind game, Level level)
{
    return levelRatingsOf(game).at(level.number() - Level::weakest);
}

double expectedPoints(double lead)
{
    return 1 / (1 + std::exp(-lead / scale));
}

std::optional<RatedResult> ratedResultOf(const Game& game)
{
    const GameInfo& info = game.info();
    const auto person = info.lonePerson();
    if (!person || !game.outcome() || info.assisted || !game.start().isUsualStart())
        return std::nullopt;

    const auto level = info.players[opponent(*person)].level();
    if (!level || !level->searches())
        return std::nullopt;
    return RatedResult{game.variant().game, *level, pointsFor(*person, *game.outcome())};
}

Rating::Rating(GameKind game) : m_game(game), m_value(ratingOf(game, Level())) {}

Rating::Rating(GameKind game, Level first)
    : m_game(game),
      m_value(ratingOf(game, first)),
      m_least(easiestPuzzle),
      m_variance(statedDeviation * statedDeviation)
{
}

void Rating::add(double opponentRating, double points)
{
    const double expected = expectedPoints(m_value - opponentRating);
    const double information = expected * (1 - expected) / (scale * scale);
    m_variance = 1 / (1 / m_variance + information);
    m_value = std::max(m_least, m_value + m_variance / scale * (points - expected));
    m_variance = std::min(m_variance + drift * drift, firstDeviation * firstDeviation);
}

} // namespace banmen
