#pragma once

#include "library/profile.h"

#include <QHash>

#include <chrono>
#include <optional>

namespace banmen {

// How each player has done at problems, by their keys.

class Database;

/// It stands once the problem is solved.
struct ProblemResult {
    bool isSolved = false;
    /// With a hint, or after the answer was shown.
    bool wasHelped = false;
    int tries = 0;
    std::chrono::milliseconds time = {};

    [[nodiscard]] bool isMissed() const { return !isSolved || tries > 1; }
    bool operator==(const ProblemResult&) const = default;
};

using ProblemResults = QHash<QString, ProblemResult>;

struct PlayerResults {
    Profile player;
    ProblemResults results;
};

[[nodiscard]] ProblemResults loadResults(Database& database, ProfileId player);
/// Of the players who are present, and of all pupils at other computers.
[[nodiscard]] std::vector<PlayerResults> loadAllResults(Database& database);

/// Adds tries, time and help to the player's result. One without a try does not show yet.
void addTry(Database& database, const QString& key, const ProblemResult& more);
/// Takes a result that was kept elsewhere, if it has come further. Inside a transaction.
bool mergeResult(Database& database, ProfileId player, const QString& key,
                 const ProblemResult& result);

/// Of a file that a pupil has sent. A pupil is known by their library and the name that they gave.
void addPupilsResults(Database& database, const PlayerResults& sent);
/// With all their results.
void forgetPupil(Database& database, ProfileId pupil);

} // namespace banmen
