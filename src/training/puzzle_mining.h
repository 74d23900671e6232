#pragma once

#include "study/puzzle_set.h"
#include "training/random.h"
#include "training/workspace.h"

namespace banmen::training {

/// At least `count` puzzles from games between Banmen's levels, as a file for resources/puzzles.
[[nodiscard]] Bytes minePuzzles(GameKind game, int count, Random random,
                                const Workspace& workspace);

/// A line for each puzzle that the engine does not bear out.
[[nodiscard]] QStringList objectionsTo(const PuzzleSet& puzzles, const Workspace& workspace);

/// The file of the same puzzles, with the themes that today's coach gives them. A defence that ends
/// too soon is played on.
[[nodiscard]] Bytes withNewThemes(GameKind game, const PuzzleSet& puzzles,
                                  const Workspace& workspace);

} // namespace banmen::training
