#pragma once

#include "rules/position.h"

// Which games reached a position, in any orientation. Saving only notes that a game needs
// indexing, so that it stays quick; the work is done later, a few games at a time.

namespace banmen {

class Database;

/// The index covers the start of each main line and the positions after this many moves.
inline constexpr int indexedPlies = 20;

/// Indexes up to `most` of the waiting games, newest first. False if none was waiting.
bool indexSomeGames(Database& database, int most);

struct Continuation {
    std::optional<Move> move; ///< Nothing for the games that ended in the position.
    int games = 0;
    std::array<int, allOutcomes.size()> outcomes = {}; ///< Unfinished games have none.
};

struct PositionReport {
    std::vector<Continuation> continuations; ///< The most played first.
    int gamesUnindexed = 0;
};

[[nodiscard]] PositionReport lookUpPosition(Database& database, const Position& position);

} // namespace banmen
