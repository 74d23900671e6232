#include "library/player_copy.h"

#include "library/database.h"
#include "library/listings.h"
#include "library/query.h"
#include "library/schema.h"

namespace banmen {

void keepOnlyPlayer(Database& copy, ProfileId player)
{
    copy.write([&] {
        Query(copy, QStringLiteral("DELETE FROM games WHERE NOT ") + isListedFor(player)).run();
        Query(copy, "UPDATE games SET player = ?").run({player});
        for (const char* table : {"records", "reviews", "results"})
            Query(copy, QStringLiteral("DELETE FROM %1 WHERE game_id NOT IN (SELECT id FROM games)")
                            .arg(QLatin1String(table)))
                .run();
        for (const char* table : schema::personalTables)
            Query(copy,
                  QStringLiteral("DELETE FROM %1 WHERE player != ?").arg(QLatin1String(table)))
                .run({player});
        Query(copy, "DELETE FROM players WHERE id != ?").run({player});
        Query(copy, "DELETE FROM listings").run();
        for (const char* table : schema::otherTables)
            Query(copy, QStringLiteral("DELETE FROM ") + QLatin1String(table)).run();
        Query(copy, "INSERT INTO unindexed SELECT id FROM games").run();
    });
    // Deleted rows linger in free pages.
    Query(copy, "VACUUM").run();
}

} // namespace banmen
