#pragma once

#include "coach/idea.h"
#include "coach/othello/contrast.h"

namespace banmen::othello {

// Each finds one idea in a pair of moves, if it is there. docs/ideas.md says what they ask for, and
// how often they fit moves that are no mistakes.

// corner_reasons.cpp
[[nodiscard]] std::optional<Reason> xSquare(const Contrast& moves);
[[nodiscard]] std::optional<Reason> cSquare(const Contrast& moves);
[[nodiscard]] std::optional<Reason> earlyCSquare(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostCorner(const Contrast& moves);
[[nodiscard]] std::optional<Reason> cornerForNothing(Discs start, const Variation& best,
                                                     const Variation& played);
[[nodiscard]] std::optional<Reason> openedCorner(const Contrast& moves);
[[nodiscard]] std::optional<Reason> missedCorner(const Contrast& moves);

// edge_reasons.cpp
[[nodiscard]] std::optional<Reason> stonerTrap(const Contrast& moves);
[[nodiscard]] std::optional<Reason> edgeAttack(const Contrast& moves);
[[nodiscard]] std::optional<Reason> wedge(const Contrast& moves);
[[nodiscard]] std::optional<Reason> unbalancedEdge(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostTempo(const Contrast& moves);
[[nodiscard]] std::optional<Reason> spareMove(const Contrast& moves);

// mobility_reasons.cpp
[[nodiscard]] std::optional<Reason> quietMove(const Contrast& moves);
[[nodiscard]] std::optional<Reason> keySquare(const Contrast& moves);
[[nodiscard]] std::optional<Reason> wall(const Contrast& moves);
[[nodiscard]] std::optional<Reason> widerFrontier(const Contrast& moves);
[[nodiscard]] std::optional<Reason> access(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostAccess(const Contrast& moves);
[[nodiscard]] std::optional<Reason> openedMoves(const Contrast& moves);
[[nodiscard]] std::optional<Reason> safeMoves(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostMobility(const Contrast& moves);
[[nodiscard]] std::optional<Reason> costlyFlip(const Contrast& moves);

// ending_reasons.cpp
[[nodiscard]] std::optional<Reason> parity(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostLastMove(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostEdge(const Contrast& moves);
[[nodiscard]] std::optional<Reason> sweptEdge(const Contrast& moves);
[[nodiscard]] std::optional<Reason> missedWin(const Contrast& moves);

} // namespace banmen::othello
