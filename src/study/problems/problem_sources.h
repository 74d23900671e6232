#pragma once

#include "library/problems/set_store.h"
#include "study/puzzle_filter.h"

namespace banmen {

// What a set can be filled from. Each leaves out the problems that the set has.

class Database;

struct PuzzleOrder {
    PuzzleFilter filter = {};
    int leastRating = 0;
    int mostRating = 0;

    /// Indexes into the built-in puzzles.
    [[nodiscard]] std::vector<std::size_t> matchesIn(GameKind game) const;
};

/// Drawn by the seed, and the easiest first.
[[nodiscard]] std::vector<Problem>
problemsFromPuzzles(const ProblemSet& set, const PuzzleOrder& order, int most, std::uint64_t seed);

/// The mistakes in the chosen player's reviewed games, of the latest game first.
[[nodiscard]] std::vector<Problem> problemsFromMistakes(Database& database, const ProblemSet& set,
                                                        int most);

} // namespace banmen
