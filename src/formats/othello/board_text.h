#pragma once

#include "rules/position.h"

#include <string>

// An Othello position on one line, as in OBF and GGF: 64 cells from a1, then the side to move.

namespace banmen::othello {

/// Whether `line` starts with an attempt at a board, correct or not.
[[nodiscard]] bool looksLikeBoard(std::string_view line);

/// Removes the position from the start of `text`. Throws ReadFailure if there is none.
Position takeBoard(std::string_view& text);

/// `black` is the sign for a black disc: X in OBF, * in GGF.
[[nodiscard]] std::string boardText(const Position& position, char black = 'X');

} // namespace banmen::othello
