#include "library/library_status.h"

#include "library/coach_store.h"
#include "library/game_store.h"
#include "library/listings.h"
#include "library/problems/problem_results.h"
#include "library/problems/set_store.h"
#include "library/profile_store.h"
#include "library/result_store.h"
#include "library/school_store.h"
#include "library/values/value_file.h"

namespace banmen {

namespace {

void countGames(Database& database, Whose whose, LibraryStatus& status)
{
    Query row(database, QStringLiteral(R"(
        SELECT id, id IN (SELECT game_id FROM reviews) FROM games
        WHERE deleted_at IS NULL AND (? OR %1) ORDER BY id)")
                            .arg(isListedFor(database.player())));
    for (row.run({whose == Whose::Everyone}); row.next();) {
        const GameId id = row[0].toLongLong();
        if (loadGame(database, id))
            ++status.readable.games;
        else
            status.unreadableGames.push_back(id);
        if (row[1].toBool() && hasDamagedReview(database, id))
            status.unreadableReviews.push_back(id);
        else
            status.readable.reviews += row[1].toInt();
    }
}

/// Adds what is the chosen player's alone.
void countPersonal(Database& database, LibraryStatus& status)
{
    const auto count = [&](const char* sql) {
        return Query(database, sql).single({database.player()}).toInt();
    };
    const auto size = [](const auto& all) { return static_cast<int>(all.size()); };
    StoredCounts& readable = status.readable;

    const int badExercises = practicePlan(database, QDate::currentDate()).unreadable;
    status.unreadableExercises += badExercises;
    readable.exercises += count("SELECT count(*) FROM exercises WHERE player = ?") - badExercises;
    const int results = size(storedResults(database));
    readable.results += results;
    status.unreadableResults += count("SELECT count(*) FROM results JOIN games ON id = game_id "
                                      "WHERE deleted_at IS NULL AND player = ?")
                                - results;
    const SchoolRecord school = loadSchoolRecord(database);
    readable.solvedTasks += size(school.solvedTasks);
    readable.puzzleAttempts += size(school.attempts);
    readable.repertoireLines += size(school.repertoire);
    readable.repertoireNotes += size(school.notes);
    readable.ownNames += size(school.ownNames);
    readable.studyRecords +=
        size(school.deeds) + size(school.completeLessons) + (school.experience ? 1 : 0);
    readable.problemResults += size(loadResults(database, database.player()));
    readable.drafts += count("SELECT count(*) FROM drafts WHERE player = ?");
    status.unreadableSchoolRecords += school.unreadable;
}

} // namespace

LibraryStatus statusOf(Database& database, Whose whose)
{
    LibraryStatus status;
    countGames(database, whose, status);
    if (whose == Whose::Player) {
        countPersonal(database, status);
    } else {
        for (const Profile& player : loadProfilesAndPupils(database))
            database.asPlayer(player.id, [&] { countPersonal(database, status); });
        status.readable.furtherPlayers = static_cast<int>(loadProfiles(database).size()) - 1;
    }
    for (const SetEntry& entry : listSets(database)) {
        ++status.readable.problemSets;
        status.unreadableProblems += loadSet(database, entry.id).value_or(ProblemSet()).unreadable;
    }
    try {
        if (ValueFile values(database.path()); values.exists()) {
            values.check();
            status.readable.evaluations = values.count();
        }
    } catch (const LibraryFailure& failure) {
        status.valuesProblem = failure.problem();
    }
    return status;
}

} // namespace banmen
