#pragma once

#include "coach/gomoku/contrast.h"
#include "coach/idea.h"

namespace banmen::gomoku {

// Each finds one idea in a pair of moves, if it is there. docs/ideas.md says what they ask for, and
// how often they fit moves that are no mistakes.

// threat_reasons.cpp
[[nodiscard]] std::optional<Reason> missedFive(const Contrast& moves);
[[nodiscard]] std::optional<Reason> ignoredFourOrThree(const Contrast& moves);
[[nodiscard]] std::optional<Reason> missedAttack(const Contrast& moves);
[[nodiscard]] std::optional<Reason> missedLongAttack(const Contrast& moves);
[[nodiscard]] std::optional<Reason> allowedTrap(const Contrast& moves);
[[nodiscard]] std::optional<Reason> ignoredThreat(const Contrast& moves);
[[nodiscard]] std::optional<Reason> allowedFork(const Contrast& moves);
[[nodiscard]] std::optional<Reason> distantFork(const Contrast& moves);
[[nodiscard]] std::optional<Reason> fatalFour(const Contrast& moves);
[[nodiscard]] std::optional<Reason> fatalSetUp(const Contrast& moves);
[[nodiscard]] std::optional<Reason> lostInitiative(const Contrast& moves);
[[nodiscard]] std::optional<Reason> missedWin(const Contrast& moves);
[[nodiscard]] std::optional<Reason> forcedLoss(const Contrast& moves);

// shape_reasons.cpp
[[nodiscard]] std::optional<Reason> wrongBlock(const Contrast& moves);
[[nodiscard]] std::optional<Reason> openGap(const Contrast& moves);
[[nodiscard]] std::optional<Reason> wastedFour(const Contrast& moves);
[[nodiscard]] std::optional<Reason> prematureThree(const Contrast& moves);
[[nodiscard]] std::optional<Reason> counteredThree(const Contrast& moves);
[[nodiscard]] std::optional<Reason> tooFar(const Contrast& moves);
[[nodiscard]] std::optional<Reason> needlessDefence(const Contrast& moves);
[[nodiscard]] std::optional<Reason> openTwo(const Contrast& moves);
[[nodiscard]] std::optional<Reason> laterOpenTwo(const Contrast& moves);
[[nodiscard]] std::optional<Reason> fatalOpenTwo(const Contrast& moves);
[[nodiscard]] std::optional<Reason> keyPoint(const Contrast& moves);
[[nodiscard]] std::optional<Reason> busierPoint(const Contrast& moves);
[[nodiscard]] std::optional<Reason> idleStone(const Contrast& moves);

/// The side to move's win by fours, as FourSearch::line() gives it. Empty if none is found.
[[nodiscard]] std::vector<Point> winByFours(ThreatBoard board);
/// The same for the other side, if the side to move passed.
[[nodiscard]] std::vector<Point> threatenedFours(ThreatBoard board);

} // namespace banmen::gomoku
