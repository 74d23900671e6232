#pragma once

#include "coach/practice.h"
#include "coach/rating.h"
#include "library/game_summary.h"

#include <QDate>

// What the coach keeps: reviews, positions to practise, and the results behind the ratings.

namespace banmen {

class Database;

/// Replaces the game's review, which may be unfinished.
void saveReview(Database& database, GameId id, const Review& review);
/// The moves of the stored review that still belong to the game's main line.
[[nodiscard]] Review loadReview(Database& database, GameId id, const Game& game);

/// Keeps the exercise, to come back when its streak has earned it no more rest.
void saveExercise(Database& database, const Exercise& exercise, QDate today);

struct PracticePlan {
    std::vector<Exercise> due; ///< The longest overdue first.
    std::optional<QDate> next; ///< When the first of the others is due.
};

[[nodiscard]] PracticePlan practicePlan(Database& database, QDate today);

struct StoredResult {
    GameId id = 0;
    QDate day;
    RatedResult result;
};

/// A game's first result stands, so Undo after the end changes no rating. To be called inside a
/// transaction.
void addResult(Database& database, GameId id, const RatedResult& result);
/// Oldest first, without those of deleted games.
[[nodiscard]] std::vector<StoredResult> storedResults(Database& database);

} // namespace banmen
