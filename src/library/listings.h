#pragma once

#include "library/game_summary.h"
#include "library/profile.h"

namespace banmen {

// Whose History a game is in. A row of `games` belongs to the player who stored it, and is listed
// for them alone unless `listings` says otherwise. So a game between two players, or a collection
// that both have imported, is stored once.

class Database;

/// A condition on `games`: the game is in the player's History.
[[nodiscard]] QString isListedFor(ProfileId player);
/// The same, or else it is of a collection that someone has imported and the player has not
/// deleted.
[[nodiscard]] QString isOpenTo(ProfileId player);

// These are for inside a transaction.
/// Whether that was news.
bool listGame(Database& database, GameId id, ProfileId player);
/// A game that is then in nobody's History counts as deleted.
void unlistGames(Database& database, const std::vector<GameId>& ids, ProfileId player);
/// Lists a game between two people for each of them who has a player's name.
void listForItsPlayers(Database& database, GameId id, const ByColor<Player>& players);

} // namespace banmen
