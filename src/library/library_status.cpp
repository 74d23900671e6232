#include "library/library_status.h"

#include "library/coach_store.h"
#include "library/game_store.h"
#include "library/result_store.h"
#include "library/school_store.h"
#include "library/values/value_file.h"

namespace banmen {

LibraryStatus statusOf(Database& database)
{
    LibraryStatus status;
    Query row(database, R"(
        SELECT id, id IN (SELECT game_id FROM reviews) FROM games WHERE deleted_at IS NULL ORDER BY id)");
    for (row.run(); row.next();) {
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
    status.unreadableExercises = practicePlan(database, QDate::currentDate()).unreadable;
    status.readable.exercises = Query(database, "SELECT count(*) FROM exercises").single().toInt()
                                - status.unreadableExercises;
    status.readable.results = static_cast<int>(storedResults(database).size());
    status.unreadableResults =
        Query(database,
              "SELECT count(*) FROM results JOIN games ON id = game_id WHERE deleted_at IS NULL")
            .single()
            .toInt()
        - status.readable.results;

    const SchoolRecord school = loadSchoolRecord(database);
    status.readable.solvedTasks = static_cast<int>(school.solvedTasks.size());
    status.readable.puzzleAttempts = static_cast<int>(school.attempts.size());
    status.readable.repertoireLines = static_cast<int>(school.repertoire.size());
    status.readable.ownNames = static_cast<int>(school.ownNames.size());
    status.readable.studyRecords =
        static_cast<int>(school.deeds.size() + school.completeLessons.size())
        + (school.experience ? 1 : 0);
    status.unreadableSchoolRecords = school.unreadable;
    status.readable.repertoireNotes = static_cast<int>(school.notes.size());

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
