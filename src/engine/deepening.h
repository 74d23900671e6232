#pragma once

#include "engine/budget.h"

namespace banmen {

/// Beyond every score.
inline constexpr int infiniteScore = 2'000'000;

/// One game's tree search, as iterative deepening sees it. Virtual calls end here, at the root.
class RootSearch {
public:
    virtual ~RootSearch() = default;

    /// The moves worth searching, most promising first; never empty.
    [[nodiscard]] virtual std::vector<Square> rootMoves() = 0;
    /// The score of a root move, searched `depth` plies deep in the window (alpha, beta).
    [[nodiscard]] virtual int searchMove(Square move, int depth, int alpha, int beta) = 0;
    /// Turns a score that searchMove() has just returned into a result for callers.
    [[nodiscard]] virtual Candidate describe(Square move, int depth, int score) = 0;
    /// The depth to try after `depth` gave `bestScore`, or nothing when more would not help.
    [[nodiscard]] virtual std::optional<int> nextDepth(int depth, int bestScore) const = 0;
};

/// Searches deeper and deeper until a limit is met. `budget` is the one that `search` counts on.
[[nodiscard]] SearchResult deepen(RootSearch& search, const Limits& limits, const Budget& budget,
                                  const ProgressHandler& progress);

} // namespace banmen
