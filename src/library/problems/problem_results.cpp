#include "library/problems/problem_results.h"

#include "library/database.h"
#include "library/game_summary.h"
#include "library/profile_store.h"
#include "library/query.h"

namespace banmen {

namespace {

bool insertResult(Database& database, ProfileId player, const QString& key,
                  const ProblemResult& result, const char* update)
{
    return Query(database, QStringLiteral(
                               "INSERT INTO problem_results VALUES (?, ?, ?, ?, ?, ?) "
                               "ON CONFLICT DO UPDATE SET (solved, helped, tries, milliseconds) = ")
                               + QLatin1String(update))
               .run({key, result.isSolved, result.wasHelped, result.tries,
                     qint64{result.time.count()}, player})
               .rowsChanged()
           > 0;
}

} // namespace

ProblemResults loadResults(Database& database, ProfileId player)
{
    ProblemResults results;
    Query row(database, "SELECT problem, solved, helped, tries, milliseconds FROM problem_results "
                        "WHERE player = ? AND tries > 0");
    for (row.run({player}); row.next();)
        results.insert(row[0].toString(), {row[1].toBool(), row[2].toBool(), row[3].toInt(),
                                           std::chrono::milliseconds(row[4].toLongLong())});
    return results;
}

std::vector<PlayerResults> loadAllResults(Database& database)
{
    std::vector<PlayerResults> all;
    for (const Profile& player : loadProfilesAndPupils(database)) {
        if (player.standing != Profile::Standing::Removed)
            all.push_back({player, loadResults(database, player.id)});
    }
    return all;
}

void addTry(Database& database, const QString& key, const ProblemResult& more)
{
    database.write([&] {
        insertResult(database, database.player(), key, more, R"(
            (excluded.solved, helped OR excluded.helped, tries + excluded.tries,
             milliseconds + excluded.milliseconds) WHERE NOT solved)");
    });
}

bool mergeResult(Database& database, ProfileId player, const QString& key,
                 const ProblemResult& result)
{
    return insertResult(database, player, key, result, R"(
        (excluded.solved, excluded.helped, excluded.tries, excluded.milliseconds)
        WHERE NOT solved AND (excluded.solved OR excluded.tries > tries))");
}

void addPupilsResults(Database& database, const PlayerResults& sent)
{
    // Computers that were set up from one image have the same first player.
    const QString name = tidyName(sent.player.name);
    const QString uuid = sent.player.uuid + u'/' + searchForm(name);
    database.write([&] {
        const std::vector<Profile> known = loadProfilesAndPupils(database);
        const auto same = std::ranges::find_if(known, [&](const Profile& each) {
            return each.uuid == uuid
                   || (each.uuid == sent.player.uuid && each.name == name
                       && each.standing == Profile::Standing::Present);
        });
        const ProfileId id =
            same != known.end()
                ? same->id
                : insertProfile(database,
                                {.uuid = uuid, .name = name, .standing = Profile::Standing::Pupil});
        for (const auto& [key, result] : sent.results.asKeyValueRange())
            mergeResult(database, id, key, result);
    });
}

void forgetPupil(Database& database, ProfileId pupil)
{
    database.write([&] {
        if (Query(database, "DELETE FROM players WHERE id = ? AND standing = 'pupil'")
                .run({pupil})
                .rowsChanged()
            > 0)
            Query(database, "DELETE FROM problem_results WHERE player = ?").run({pupil});
    });
}

} // namespace banmen
