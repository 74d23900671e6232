#pragma once

#include "rules/game.h"

namespace banmen {

/// What the head of a score sheet says. Text is UTF-8.
struct GameDetails {
    std::string title = {};
    ByColor<std::string> names = {};
    std::string event = {};
    std::string round = {};
    std::string date = {};
    std::optional<DeclaredResult> result = {}; ///< Nothing leaves it to the board.
    std::optional<Color> ownColor = {};
    int givenMoves = 0; ///< Passes do not count.

    bool operator==(const GameDetails&) const = default;
};

[[nodiscard]] std::string titleOf(const Game& game);
[[nodiscard]] GameDetails detailsOf(const Game& game);
void setDetails(Game& game, const GameDetails& details);

/// How many moves are drawn by lot at an event of this name: eight in Othello's XOT, else none.
[[nodiscard]] int movesGivenAt(GameKind game, std::string_view event);

} // namespace banmen
