#pragma once

#include <QStringList>

#include <algorithm>
#include <array>

namespace banmen {
class Database;
}

/// The tables of the library, and the steps from each version of them to the next.
namespace banmen::schema {

/// What marks an SQLite file as a library: "Bnmn".
inline constexpr int applicationId = 0x426e6d6e;

/// The tables in which each row is one player's, and needs no game.
inline constexpr std::array personalTables{"exercises",       "solved_tasks", "puzzle_attempts",
                                           "repertoire",      "own_names",    "repertoire_notes",
                                           "profile",         "deeds",        "complete_lessons",
                                           "problem_results", "drafts"};
/// The tables that hold what the players have stored, and the rest, which the library makes
/// from them.
inline constexpr auto carriedTables = [] {
    constexpr std::array common{"players", "games",    "records",     "reviews",
                                "results", "listings", "problem_sets"};
    std::array<const char*, common.size() + personalTables.size()> all{};
    std::ranges::copy(personalTables, std::ranges::copy(common, all.begin()).out);
    return all;
}();
inline constexpr std::array otherTables{"positions", "indexed", "unindexed"};

[[nodiscard]] int latestVersion();
/// Zero for a new file.
[[nodiscard]] int versionOf(Database& database);
/// False for some other program's database.
[[nodiscard]] bool isOursOrEmpty(Database& database);

/// Whether no table holds anything that a player has stored.
[[nodiscard]] bool holdsNothing(Database& database);

[[nodiscard]] QStringList columnsOf(Database& database, const char* table);
/// Brings the file to the latest version. To be called inside a transaction.
void migrate(Database& database);

} // namespace banmen::schema
