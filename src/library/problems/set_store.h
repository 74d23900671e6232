#pragma once

#include "coach/problem.h"

#include <QString>

namespace banmen {

// Sets of problems, which all players share. Each is kept as the text of its SGF file.

class Database;

using SetId = qint64;

struct SetEntry {
    static constexpr int longestTitle = 120;

    SetId id = 0;
    GameKind game = {};
    QString title = {};

    bool operator==(const SetEntry&) const = default;
};

/// Names a problem of a set by what it holds, since another window may have moved it.
struct ProblemPlace {
    SetId set = 0;
    int index = 0; ///< Where it was last seen.
    std::string sgf = {};
};

struct ProblemSet {
    SetEntry entry = {};
    // One of each for every problem.
    std::vector<Problem> problems = {};
    std::vector<QString> keys = {};
    std::vector<ProblemPlace> places = {};
    int unreadable = 0; ///< These stay in the library.

    [[nodiscard]] int count() const { return static_cast<int>(problems.size()); }
    /// One that is not stored yet, for the game of its first problem.
    [[nodiscard]] static ProblemSet of(const QString& title, std::vector<Problem> problems);
    /// As an SGF file.
    [[nodiscard]] std::string text() const;
};

/// In the order in which they were added.
[[nodiscard]] std::vector<SetEntry> listSets(Database& database);
/// The problems that are `known` need not be read again.
[[nodiscard]] std::optional<ProblemSet> loadSet(Database& database, SetId id,
                                                const ProblemSet& known = {});

/// A title that is taken gets a number. If a set has just these problems, that one is returned.
[[nodiscard]] SetId addSet(Database& database, const ProblemSet& set);
void renameSet(Database& database, const SetEntry& entry);
/// The results stay, for the same problems in any other set.
void deleteSet(Database& database, SetId id);

/// False, with nothing added, if the set is gone or would grow past the limit.
[[nodiscard]] bool addProblems(Database& database, SetId id, const std::vector<Problem>& problems);
/// If the old one is gone, this is added. False as above.
[[nodiscard]] bool replaceProblem(Database& database, const ProblemPlace& place,
                                  const Problem& problem);
void removeProblems(Database& database, const std::vector<ProblemPlace>& places);
void moveProblem(Database& database, const ProblemPlace& place, int by);

/// Adds a set of a backup, or those of its problems that the library's copy lacks. False if that
/// is nothing. Inside a transaction.
bool restoreSet(Database& database, const QString& uuid, const SetEntry& entry,
                std::string_view sgf);

} // namespace banmen
