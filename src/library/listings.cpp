#include "library/listings.h"

#include "formats/io/text.h"
#include "library/database.h"
#include "library/profile_store.h"
#include "library/query.h"

#include <QDateTime>

namespace banmen {

namespace {

QString listingOr(const char* usual, ProfileId player)
{
    return QStringLiteral("coalesce((SELECT listed FROM listings WHERE listings.game_id = games.id "
                          "AND listings.player = %2), %1games.player = %2)")
        .arg(QLatin1String(usual), QString::number(player));
}

bool isListed(Database& database, GameId id, ProfileId player)
{
    return Query(database,
                 QStringLiteral("SELECT %1 FROM games WHERE id = ?").arg(isListedFor(player)))
        .single({id})
        .toBool();
}

void setListed(Database& database, GameId id, ProfileId player, bool listed)
{
    Query(database, "REPLACE INTO listings VALUES (?, ?, ?)").run({id, player, listed});
}

} // namespace

QString isListedFor(ProfileId player)
{
    return listingOr("", player);
}

QString isOpenTo(ProfileId player)
{
    return listingOr("games.shared OR ", player);
}

bool listGame(Database& database, GameId id, ProfileId player)
{
    const bool isNews = !isListed(database, id, player);
    if (isNews)
        setListed(database, id, player, true);
    return isNews;
}

void unlistGames(Database& database, const std::vector<GameId>& ids, ProfileId player)
{
    Query deletion(database, R"(
        UPDATE games SET deleted_at = ? FROM (SELECT ? AS me) WHERE id = ?
        AND NOT EXISTS (SELECT 1 FROM listings WHERE game_id = id AND listed AND player != me)
        AND (player = me OR player IN (SELECT player FROM listings WHERE game_id = id AND NOT listed)))");
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (const GameId id : ids) {
        if (deletion.run({now, player, id}).rowsChanged() == 0)
            setListed(database, id, player, false);
    }
}

void listForItsPlayers(Database& database, GameId id, const ByColor<Player>& players)
{
    if (!players[Color::Black].isPerson() || !players[Color::White].isPerson())
        return;
    for (const Color color : bothColors) {
        const QString name = text::toQString(players[color].name);
        const auto profile = name.isEmpty() ? std::nullopt : findProfile(database, name);
        if (!profile)
            continue;
        // One who has deleted the game is not given it again.
        Query(database, "INSERT OR IGNORE INTO listings SELECT id, ?, 1 FROM games WHERE id = ? "
                        "AND player != ?")
            .run({profile->id, id, profile->id});
        // So that the game stays theirs in Progress, whatever they are called later.
        Query(database, "INSERT OR IGNORE INTO own_names VALUES (?, ?)").run({name, profile->id});
    }
}

} // namespace banmen
