#pragma once

#include "coach/values/value_store.h"
#include "training/workspace.h"

namespace banmen::training {

/// So many more positions below the end of a line.
struct BookJob {
    Variant variant;
    std::vector<Square> line = {};
    int positions = 1;
    int breadth = 1; ///< As in BookGrower::Settings.
};

/// How one game's built-in book is grown.
struct BookPlan {
    /// Its jobs depend on what the stages before it have found, and run side by side.
    using Stage = std::function<std::vector<BookJob>(ValueStore&)>;

    int depth = 0;
    /// The book has all that is reached from the usual start of each.
    std::vector<Variant> variants;
    std::vector<Stage> stages;
};

[[nodiscard]] BookPlan bookPlanOf(GameKind game, bool quick);

/// The bytes of an OpeningBook, grown by the built-in engine as "Grow from here" does.
[[nodiscard]] Bytes makeBook(const BookPlan& plan, const Workspace& workspace);

} // namespace banmen::training
