#pragma once

#include "coach/practice.h"
#include "coach/review.h"
#include "library/game_summary.h"

#include <QDate>

// What the coach keeps: reviews, and positions to practise.

namespace banmen {

class Database;

/// Replaces the game's review, which may be unfinished.
void saveReview(Database& database, GameId id, const Review& review);
/// The moves of the stored review that still belong to the game's main line.
[[nodiscard]] Review loadReview(Database& database, GameId id, const Game& game);
// The same as text, for a draft.
[[nodiscard]] QString reviewText(const Review& review);
[[nodiscard]] Review reviewFromText(const QString& text, const Game& game);
/// Whether some of the stored review cannot be read. Reviewing the game again mends it.
[[nodiscard]] bool hasDamagedReview(Database& database, GameId id);

/// Keeps the exercise, to come back when its streak has earned it no more rest.
void saveExercise(Database& database, const Exercise& exercise, QDate today);
void deleteExercise(Database& database, const Exercise& exercise);

struct PracticePlan {
    std::vector<Exercise> due; ///< The longest overdue first.
    int missedToday = 0;       ///< So many of those come last.
    std::optional<QDate> next; ///< When the first of the others is due.
    int unreadable = 0;        ///< These stay in the library.
};

[[nodiscard]] PracticePlan practicePlan(Database& database, QDate today);

} // namespace banmen
