#pragma once

#include "library/school_store.h"
#include "study/puzzle_filter.h"

namespace banmen {

inline constexpr int puzzlesInASet = 5;

struct PuzzleWish {
    GameKind game = {};
    PuzzleFilter filter = {};
    /// A theme for the first two of a set.
    QString focus = {};
    double rating = 0; ///< The player's.
    std::uint64_t seed = 0;
};

/// Whether the player's puzzles keep to what the course has taught so far.
[[nodiscard]] bool isLearner(const SchoolRecord& record, GameKind game);
/// The themes of the lessons that have been begun, or else those of the first.
[[nodiscard]] QStringList taughtThemes(const SchoolRecord& record, GameKind game);
/// The puzzles that were tried, or read in a trainer, or that a lesson shows.
[[nodiscard]] std::set<QString> usedPuzzles(const SchoolRecord& record, GameKind game);

/// A set, the easiest first, of which the player should solve about seven in ten. Those that were
/// used come only when no others are left. Fewer, if the filter admits fewer.
[[nodiscard]] std::vector<std::size_t> drawPuzzles(const SchoolRecord& record,
                                                   const PuzzleWish& wish,
                                                   const std::set<QString>& skipped = {});

} // namespace banmen
