#pragma once

#include "rules/game.h"

#include <QString>

#include <optional>

namespace banmen {

/// The move that a player means by typing `entry`: "f5", "5,6" (row, column) or, where one digit
/// is enough for each, "56"; or the word for a pass. Case, spaces and full-width forms make no
/// difference. Nothing if it is neither that nor a coordinate on the board.
[[nodiscard]] std::optional<Move> parseMoveEntry(const Variant& variant, const QString& entry);

/// The game after the moves of `text`, played from its cursor. Nothing unless the text is only
/// moves, with their numbers if it likes. Throws ReadFailure at one that cannot be played.
[[nodiscard]] std::optional<Game> afterMoves(Game game, const QString& text);

/// Whether afterMoves() gives a game.
[[nodiscard]] bool canBePlayed(const Game& game, const QString& text);

/// The text in two parts: as many of its moves as can be played, and the rest.
[[nodiscard]] std::pair<QString, QString> splitAtSlip(const Game& game, const QString& text);

} // namespace banmen
