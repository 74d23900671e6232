#pragma once

#include "play/game_setup.h"
#include "play/session.h"

namespace banmen {

// The ways to begin a game. They go by the choices that Options has saved.

void playAsLastTime(Session& session, GameKind game);
void playAgainstCpu(Session& session, GameKind game);
/// Saves that as the choice, with the colour.
void playIntoMyLines(Session& session, const Variant& variant, Color color);
/// With the board and the players of the game in play.
void playAgain(Session& session);
/// The same against what the ladder suggests, which becomes the choice.
void playSuggested(Session& session);
/// For the next games. Nothing leaves it to the ladder.
void chooseLevel(GameKind game, std::optional<Level> level);
/// From the cursor, in a copy. A game that Banmen saved knows its CPU. In any other, unless it
/// `keepsPlayers`, the person takes the side to move against the CPU.
void playFrom(Session& session, const Game& game, bool keepsPlayers);
/// Keeps the level behind "Match me" up to date.
void followRatings(const Ratings& ratings);
/// For a beginner, whatever the choices.
void playFirstGame(Session& session, GameKind game);

} // namespace banmen
