#pragma once

#include "engine/othello/model.h"
#include "training/random.h"
#include "training/workspace.h"

namespace banmen::training {

/// The text of an othello::Book that knows the moves of `positions` positions. It grows where play
/// is likeliest to go: along short lines in which neither side has given much away.
[[nodiscard]] Bytes makeBook(const othello::Model& model, int positions, int depth,
                             const Workspace& workspace);

/// Different openings of eight random moves, one a line, that a search finds within two discs of
/// even.
[[nodiscard]] Bytes makeOpenings(const othello::Model& model, int count, int depth, Random random,
                                 const Workspace& workspace);

} // namespace banmen::training
