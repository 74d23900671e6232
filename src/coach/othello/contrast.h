#pragma once

#include "coach/othello/variation.h"
#include "engine/engine.h"

#include <algorithm>

namespace banmen::othello {

/// How far into a line a player can be expected to see a cause.
inline constexpr int nearPlies = 6;
inline constexpr int secondReply = 4;
/// A corner is plain enough to see a turn further.
inline constexpr int cornerPlies = nearPlies + 2;

// The more good moves share a pattern, the more harm must follow before it counts as a cause.
inline constexpr double slightHarm = 3;
inline constexpr double clearHarm = 5;
inline constexpr double severeHarm = 8;
/// So many discs must hang on one fact for that alone to be a reason.
inline constexpr double decisiveCost = 7;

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

    // How many discs more one fact costs the played move than the better one: see WhatIf.
    double flipCost = 0;   ///< The discs that it flips next to an empty square.
    double squareCost = 0; ///< The disc that it places.
    double replyCost = 0;  ///< The opponent's best reply.
    /// Of the discs that only the played move flips, the one that costs most, if it costs much.
    Bitboard costlyDisc = 0;

    /// The evidence that the move itself hurts. It does not draw on the two moves' scores. It is
    /// negative for a sacrifice, which buys room with what it gives.
    [[nodiscard]] double harm() const { return cramp + std::max({flipCost, squareCost, 0.0}); }
    /// The same for a pattern that is about the reply.
    [[nodiscard]] double harmWithReply() const { return std::max(harm(), cramp + replyCost); }
};

/// The moves that neither open a corner to the opponent nor take the X-square of an empty one.
[[nodiscard]] Bitboard safeMovesOf(Discs discs);

} // namespace banmen::othello
