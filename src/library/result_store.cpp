#include "library/result_store.h"

#include "formats/io/text.h"
#include "library/database.h"
#include "library/game_store.h"
#include "library/query.h"
#include "rules/notation.h"

namespace banmen {

void addResult(Database& database, GameId id, const RatedResult& result)
{
    Query(database, "INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?, ?)")
        .run({id, textValue(nameOf(result.game)), textValue(result.level.name()), result.points,
              QDate::currentDate().toJulianDay()});
}

std::vector<StoredResult> storedResults(Database& database)
{
    // Results that come from a backup are numbered after newer ones.
    std::vector<StoredResult> results;
    Query row(database, R"(
        SELECT game_id, results.day, results.game, level, points
        FROM results CROSS JOIN games ON id = game_id WHERE deleted_at IS NULL AND player = ?
        ORDER BY results.day, number)");
    for (row.run({database.player()}); row.next();) {
        const auto game = findByName(allGames, row[2].toString().toStdString());
        const auto level = Level::parse(row[3].toString().toStdString());
        const double points = row[4].toDouble();
        if (game && level && level->searches() && points >= 0 && points <= 1)
            results.push_back({row[0].toLongLong(),
                               QDate::fromJulianDay(row[1].toLongLong()),
                               {*game, *level, points}});
    }
    return results;
}

std::vector<Game> latestCpuGames(Database& database, GameKind game, int most)
{
    std::vector<Game> games;
    Query row(database, R"(
        SELECT id FROM games
        WHERE played_at IS NOT NULL AND game = ? AND player = ? AND deleted_at IS NULL AND NOT imported
            AND played_result = result AND (black_level IS NULL) != (white_level IS NULL)
        ORDER BY played_at DESC, id DESC LIMIT ?)");
    for (row.run({textValue(nameOf(game)), database.player(), most}); row.next();) {
        if (const auto line = loadMainLine(database, row[0].toLongLong()))
            games.insert(games.begin(), line->atMainLineEnd());
    }
    return games;
}

} // namespace banmen
