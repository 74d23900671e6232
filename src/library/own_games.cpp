#include "library/own_games.h"

#include "library/coach_store.h"
#include "library/database.h"
#include "library/game_store.h"
#include "library/listings.h"
#include "rules/notation.h"

namespace banmen {

std::vector<OwnGame> ownGames(Database& database, GameKind game, OwnGames which, int most)
{
    std::vector<std::string> names;
    Query name(database, "SELECT name FROM own_names WHERE player = ?");
    for (name.run({database.player()}); name.next();)
        names.push_back(name[0].toString().toStdString());

    Query row(database, QStringLiteral(R"(
        WITH names AS (SELECT name FROM own_names WHERE player = ?)
        SELECT id, day FROM games
        WHERE game = ? AND deleted_at IS NULL AND moves > 0
          AND (imported OR played_result IS NULL OR result IS played_result)
          AND (own_color IS NOT NULL OR black_name IN names OR white_name IN names
               OR (NOT imported AND played_result IS NOT NULL
                   AND (black_level IS NULL) != (white_level IS NULL)))
          AND (? OR id IN (SELECT game_id FROM reviews)) AND %1
        ORDER BY day DESC, id DESC)")
                            .arg(isListedFor(database.player())));
    std::vector<OwnGame> games;
    for (row.run({database.player(), textValue(nameOf(game)), which == OwnGames::All});
         std::ssize(games) < most && row.next();) {
        const GameId id = row[0].toLongLong();
        const auto line = loadMainLine(database, id);
        if (const auto color =
                line && !line->info().isAnalysis ? line->info().userColor(names) : std::nullopt)
            games.push_back({id, QDate::fromJulianDay(row[1].toLongLong()), *color,
                             line->atMainLineEnd(), loadReview(database, id, *line)});
    }
    return games;
}

std::vector<NameCount> playerNames(Database& database)
{
    Query row(database, QStringLiteral(R"(
        SELECT name, count(*) FROM (
            SELECT black_name AS name FROM games WHERE black_level IS NULL AND deleted_at IS NULL AND %1
            UNION ALL
            SELECT white_name FROM games WHERE white_level IS NULL AND deleted_at IS NULL AND %1)
        WHERE name != '' GROUP BY name ORDER BY 2 DESC, name)")
                            .arg(isListedFor(database.player())));
    std::vector<NameCount> names;
    for (row.run(); row.next();)
        names.push_back({row[0].toString(), row[1].toInt()});
    return names;
}

} // namespace banmen
