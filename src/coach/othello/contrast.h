#pragma once

#include "coach/othello/variation.h"
#include "engine/engine.h"

namespace banmen::othello {

/// How far into a line a player can be expected to see a cause.
inline constexpr int nearPlies = 6;

// The more good moves share a pattern, the more cramp must follow before it counts as a cause.
inline constexpr double slightCramp = 2;
inline constexpr double clearCramp = 3.5;
inline constexpr double severeCramp = 4.5;
inline constexpr double crushingCramp = 6;

/// Two moves of one position, each with its line.
struct Contrast {
    Contrast(Discs position, const Candidate& bestMove, const Candidate& playedMove);

    Discs start;
    Variation best;
    Variation played;
    /// Both lines are perfect play, and only the better one wins.
    bool losesWin;
    bool isExact;
    /// How much more cramped the player is in the played line, over the next three turns: the sum
    /// of the leads lost in safe moves, in frontier discs, and by half in potential moves. Each
    /// swings from turn to turn, so only a loss that lasts can be a cause.
    double cramp = 0;

    /// The played move buys room with what it gives, so the gift is not what is wrong with it.
    [[nodiscard]] bool isSacrifice() const { return cramp < -2; }
};

/// The moves that neither open a corner to the opponent nor take the X-square of an empty one.
[[nodiscard]] Bitboard safeMovesOf(Discs discs);

} // namespace banmen::othello
