#pragma once

#include "coach/rating.h"
#include "library/game_summary.h"

#include <QDate>

// The results behind the ratings.

namespace banmen {

class Database;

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
/// The latest games that were played to their end here against a level, the oldest first.
[[nodiscard]] std::vector<Game> latestCpuGames(Database& database, GameKind game, int most);

} // namespace banmen
