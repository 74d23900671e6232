#pragma once

#include "formats/plain/move_tokens.h"
#include "formats/reading/read_options.h"

namespace banmen {

/// Which game bare moves belong to: the one that the caller names, or else by the moves. These
/// overrule the game on screen only if they leave no doubt. This alone has to compare the games.
[[nodiscard]] GameKind guessGame(std::span<const MoveToken> moves, const ReadOptions& options);
/// Whether this is a usual first move, of any game.
[[nodiscard]] bool opensGame(const MoveToken& move);

} // namespace banmen
