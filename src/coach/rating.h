#pragma once

#include "rules/game.h"

namespace banmen {

/// On the Elo scale, with level 1 at 400. The level must be one that searches.
[[nodiscard]] double ratingOf(GameKind game, Level level);

/// What a player with this lead in rating scores, from 0 to 1.
[[nodiscard]] double expectedPoints(double lead);

struct RatedResult {
    GameKind game = {};
    Level level = Level();
    double points = 0; ///< The person's: 1, ½ or 0.
};

/// Nothing unless a person played this game to its end, against a level that searches, without
/// help and from the usual start.
[[nodiscard]] std::optional<RatedResult> ratedResultOf(const Game& game);

/// A person's strength at one game, by Glickman's Glicko system. It starts at the usual level's,
/// and moves fast while it is still uncertain.
class Rating {
public:
    explicit Rating(GameKind game);
    /// For a player who has said about how strong they are. It moves less at first, and never
    /// falls below the easiest puzzles.
    Rating(GameKind game, Level first);

    [[nodiscard]] double value() const { return m_value; }

    void add(Level opponent, double points) { add(ratingOf(m_game, opponent), points); }
    void add(double opponentRating, double points);

private:
    static constexpr double firstDeviation = 350;

    GameKind m_game;
    double m_value;
    double m_least = 0;
    double m_variance = firstDeviation * firstDeviation;
};

} // namespace banmen
