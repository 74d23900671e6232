#pragma once

#include "rules/game.h"

// The facts around a game, as the formats have them in common.

namespace banmen {

/// A name on one line, without control characters, and no longer than any real one. Empty for the
/// "?" that stands for none.
[[nodiscard]] std::string cleanName(std::string_view text);

/// cleanName(), with spaces for the `reserved` characters of a format that cannot quote them.
[[nodiscard]] std::string cleanName(std::string_view text, std::string_view reserved);

/// A comment with LF line ends, and no space around it.
[[nodiscard]] std::string cleanComment(std::string_view text);

/// The form of GameInfo::date for "2003.12.15_13:24", "1977.??.??", Unix seconds and the like.
[[nodiscard]] std::string isoDate(std::string_view text);

/// The result of a game whose cursor is at the end of the main line.
struct FinalResult {
    Outcome outcome = Outcome::Draw;
    DeclaredResult::Reason reason = DeclaredResult::Reason::Unstated;
    /// Black's lead with the empty squares to the winner, if Othello's board decided the game.
    std::optional<int> margin = {};
};

/// Nothing while the game is unfinished.
[[nodiscard]] std::optional<FinalResult> finalResult(const Game& ended);

} // namespace banmen
