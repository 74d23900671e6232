#pragma once

#include "rules/game.h"

#include <string_view>

// The lines of a plain text that are not moves.
namespace banmen {

class GameBuilder;

/// The side that words such as "White to move" or "黒番" name.
[[nodiscard]] std::optional<Color> sideToMoveIn(std::string_view text);
[[nodiscard]] std::string withoutSideToMove(std::string_view text);

/// Whether a line gives a player, the event, the date or notes, as in "Black: Ann". What looks
/// like moves after such a key is moves, unless it stands among names.
[[nodiscard]] bool isInfoLine(std::string_view line, bool amongNames);
[[nodiscard]] bool namesPlayers(std::string_view lines);
/// Whether any line does, or names the side to move.
[[nodiscard]] bool hasNotes(std::string_view lines);
/// Takes what such lines say. Beside them, other lines of the form "Key: value" become a comment.
void readNotes(std::string_view lines, GameBuilder& builder);
/// The first line with words that is neither of that kind nor marked as a comment. May be empty.
[[nodiscard]] std::string_view firstTitleIn(std::string_view lines);
[[nodiscard]] bool isCommentLine(std::string_view line);

} // namespace banmen
