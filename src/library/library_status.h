#pragma once

#include "library/game_summary.h"
#include "library/library_problem.h"
#include "library/profile.h"

namespace banmen {

class Database;

/// How many there are of each thing that the library keeps.
struct StoredCounts {
    int games = 0;
    int reviews = 0;
    int exercises = 0;
    int results = 0;
    int solvedTasks = 0;
    int puzzleAttempts = 0;
    int repertoireLines = 0;
    int ownNames = 0;
    int repertoireNotes = 0;
    int evaluations = 0;
    /// What was done on each day, the complete lessons, and the answer of the first day.
    int studyRecords = 0;
    int problemSets = 0;
    int problemResults = 0;
    int drafts = 0;
    /// Besides the first.
    int furtherPlayers = 0;

    bool operator==(const StoredCounts&) const = default;
};

struct LibraryStatus {
    StoredCounts readable;
    std::vector<GameId> unreadableGames;
    std::vector<GameId> unreadableReviews; ///< By the ids of their games.
    int unreadableExercises = 0;
    int unreadableResults = 0;
    int unreadableSchoolRecords = 0;
    int unreadableProblems = 0;
    /// Why the remembered values cannot be read, if they cannot.
    std::optional<LibraryProblem> valuesProblem;

    [[nodiscard]] int unreadable() const
    {
        return static_cast<int>(unreadableGames.size() + unreadableReviews.size())
               + unreadableExercises + unreadableResults + unreadableSchoolRecords
               + unreadableProblems + (valuesProblem ? 1 : 0);
    }
};

/// Reads everything. What belongs to deleted games does not count.
[[nodiscard]] LibraryStatus statusOf(Database& database, Whose whose = Whose::Player);

} // namespace banmen
