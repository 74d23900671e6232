#pragma once

#include "rules/game.h"

// Undo and redo go by turns, not by moves. Against the CPU they skip to where a person is to move;
// between two people or two CPUs, a turn is one move with the pass that it forced.

namespace banmen {

/// In an opening, a declaration is a turn too. Taking one back drops the moves that rest on it.
[[nodiscard]] std::optional<Game> afterUndo(const Game& game);
[[nodiscard]] std::optional<NodeId> redoTarget(const Game& game);

/// The colour of the only person in a game against the CPU.
[[nodiscard]] std::optional<Color> lonePerson(const GameInfo& info);

} // namespace banmen
