#pragma once

#include "rules/game.h"

#include <QtGlobal>

namespace banmen {

// How a game that is imported or restored again is known for one that the library has.

class Database;

/// Of the start, the tree with its notes, and all that the record says of the game, apart from how
/// it was read: its cursor, its given moves and its encoding. Libraries store it.
[[nodiscard]] qint64 fingerprintOf(const Game& game);

/// Before library version 8, a fingerprint was a hash of the game's SGF. An imported game that had
/// been edited by then keeps that one, since only its file has what it was made from.
[[nodiscard]] bool hasTextFingerprints(Database& database);
[[nodiscard]] qint64 textFingerprintOf(const Game& game);
[[nodiscard]] qint64 textFingerprintOf(std::string_view sgf);

} // namespace banmen
