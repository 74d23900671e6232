#pragma once

#include "formats/reading/game_builder.h"
#include "formats/reading/reader.h"

#include <map>

// Chess's Portable Game Notation, as the sites for both games have it in common.
namespace banmen::pgn {

/// By their names in lower case.
using Tags = std::map<std::string, std::string>;

/// Whether a line starts like [Event "…"].
[[nodiscard]] bool isTag(std::string_view line);
[[nodiscard]] std::vector<Section> splitGames(std::string_view file);

/// Removes the tags from the start of a game.
[[nodiscard]] Tags takeTags(std::string_view& text);
[[nodiscard]] GameInfo infoOf(Tags tags);
/// Moves, with {comments}, ;comments, $1 marks and (alternatives to the move before).
void playMoveText(std::string_view moves, GameBuilder& builder);

} // namespace banmen::pgn
