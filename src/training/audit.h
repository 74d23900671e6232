#pragma once

#include "coach/review.h"
#include "training/random.h"
#include "training/workspace.h"

namespace banmen::training {

/// What becomes of the coach's words under a search with ten times the effort.
struct Audit {
    int mistakes = 0;
    int stayMistakes = 0;
    int withIdea = 0;
    /// Mistakes whose first idea was not said, since a claim about the board or the lines failed.
    int withheld = 0;
    int sentences = 0;
    /// Sentences that rest on what the engine has or has not proved, and last chances.
    int engineClaims = 0;
    int overturned = 0;
    /// A line for each mistake, with its words, its two lines and their marks, and for each last
    /// chance.
    QStringList lines = {};

    void add(const Audit& other);
    [[nodiscard]] QString summary() const;
};

/// Of a complete review that was made with `effort`.
[[nodiscard]] Audit auditOf(const Review& review, double effort);

/// Of novice games, until they have had so many mistakes. The searches are kept as steps,
/// and the words are found anew each time.
[[nodiscard]] Audit auditCoach(GameKind game, int mistakes, double effort, Random random,
                               const Workspace& workspace);

} // namespace banmen::training
