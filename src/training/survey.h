#pragma once

#include "coach/review.h"
#include "training/random.h"
#include "training/workspace.h"

namespace banmen::training {

/// Between levels 1 to 4, from the usual start.
[[nodiscard]] Game noviceGame(GameKind game, Random random);
[[nodiscard]] std::vector<Game> noviceGames(GameKind game, int count, Random random,
                                            const Workspace& workspace);

/// Some of the games of a file, drawn at random. Throws std::runtime_error if it cannot be read.
[[nodiscard]] std::vector<Game> sampleOfFile(const QString& path, GameKind game, int count,
                                             Random random);

/// As "idea/wording".
[[nodiscard]] QString wordingOf(const Reason& reason);
/// The rule, a tab, and the moves up to and with that ply.
[[nodiscard]] QString gameUpTo(const Review& review, int ply);
/// The review that the step holds, as the library would give it back.
[[nodiscard]] Review keptReview(const Game& game, const QString& step, double effort,
                                const Workspace& workspace);

/// Reviews the games, and tells how many of their mistakes the coach's ideas explain, and how often
/// each idea fits where it should not. With `listsMistakes`, a line for each mistake comes first.
///
/// The searches are kept as steps whose names start with `source`. The ideas are tried anew each
/// time.
[[nodiscard]] QString surveyIdeas(const std::vector<Game>& games, const QString& source,
                                  bool listsMistakes, const Workspace& workspace);

} // namespace banmen::training
