#pragma once

#include "library/coach_store.h"
#include "study/course.h"
#include "study/drill_request.h"
#include "study/progress.h"

namespace banmen {

/// The usual size of a trainer's positions: their empty squares, or the fours to read.
[[nodiscard]] int usualTrainerSize(GameKind game, std::optional<Experience> experience);
[[nodiscard]] std::vector<StoredLine> linesOf(const SchoolRecord& record, GameKind game,
                                              std::optional<QDate> dueBy = {});

/// One thing to do today.
struct PlanStep {
    /// Nothing for the game that is to be played and reviewed.
    std::optional<DrillRequest> drill = {};
    int minutes = 0;
    bool isDone = false;
    /// The positions or lines that are due, or the puzzles or tasks that are left.
    int count = 0;
    /// The weakness for which it was chosen.
    const Idea* costliest = nullptr;
    /// The puzzles keep to what has been taught.
    bool isOnTaught = false;
    /// Today's game, while it has no review.
    std::optional<GameId> toReview = {};
    std::optional<Position> picture = {};
};

/// About a quarter of an hour at one game. Its steps stay the same all day, as far as they are
/// done.
struct DayPlan {
    GameKind game = {};
    std::vector<PlanStep> steps = {};
    int daysInARow = 0;

    [[nodiscard]] int minutesLeft() const;
    [[nodiscard]] int stepsDone() const;
};

/// What a plan goes by.
struct PlanFacts {
    GameKind game = {};
    QDateTime now = {};
    PuzzleFilter puzzles = {};
    SchoolRecord record = {};
    PracticePlan practice = {};
    std::vector<Progress::IdeaCost> costs = {};
    std::vector<OwnGame> latestGames = {};

    /// Reads all but the first three.
    void readFrom(Database& database);
};

[[nodiscard]] DayPlan planFor(const PlanFacts& facts);

} // namespace banmen
