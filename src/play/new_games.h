#pragma once

#include "play/game_setup.h"
#include "play/session.h"

namespace banmen {

// The ways to begin a game other than the start page. They go by the choices that it has saved.

/// Those choices, for the kind of game that the controller has.
[[nodiscard]] GameSetup setupOfCurrentGame(Session& session);

void playAgainstCpu(Session& session, GameKind game);
/// With the board and the players of the game in play.
void playAgain(Session& session);
/// Against the CPU, the person takes the side to move.
void playFrom(Session& session, const Position& position);
/// For a beginner, whatever the choices.
void playFirstGame(Session& session, GameKind game);

} // namespace banmen
