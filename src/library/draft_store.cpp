#include "library/draft_store.h"

#include "formats/sgf/sgf.h"
#include "library/coach_store.h"
#include "library/fingerprint.h"
#include "library/game_matcher.h"

namespace banmen {

DraftKey saveDraft(Database& database, DraftKey key, GameId changedId, const Game& game)
{
    const std::string sgf = sgfText(game);
    database.write([&] {
        Query update(database, R"(
            UPDATE drafts SET revision = revision + 1, sgf = CAST(? AS TEXT),
                game_id = CASE WHEN game_id = ? THEN game_id END
            WHERE id = ? AND revision = ?)");
        if (update.run({longTextValue(sgf), changedId, key.id, key.revision}).rowsChanged() > 0) {
            ++key.revision;
            return;
        }
        Query insert(database, R"(
            INSERT INTO drafts VALUES (NULL, 1, ?, (SELECT revision FROM games WHERE id = ?), CAST(? AS TEXT), NULL, ?))");
        key = {
            insert.run({changedId, changedId, longTextValue(sgf), database.player()}).insertedId(),
            1};
    });
    return key;
}

void saveDraftReview(Database& database, DraftKey key, const Review& review)
{
    database.write([&] {
        Query(database, "UPDATE drafts SET review = ? WHERE id = ? AND revision = ?")
            .run({reviewText(review), key.id, key.revision});
    });
}

void deleteDraft(Database& database, DraftKey key)
{
    database.write([&] {
        Query(database, "DELETE FROM drafts WHERE id = ? AND revision = ?")
            .run({key.id, key.revision});
    });
}

std::optional<Draft> latestDraft(Database& database, qint64 exceptId)
{
    Query row(database, R"(
        SELECT id, revision, game_id, game_revision, CAST(sgf AS BLOB), review FROM drafts
        WHERE id != ? AND player = ? ORDER BY id DESC)");
    for (row.run({exceptId, database.player()}); row.next();) {
        const QByteArray sgf = row[4].toByteArray();
        const auto game = fromSgfText({sgf.cbegin(), sgf.cend()});
        if (!game)
            continue;
        Draft draft;
        draft.key = {row[0].toLongLong(), row[1].toLongLong()};
        draft.changed.key.id = row[2].toLongLong();
        draft.changed.key.revision = row[3].toLongLong();
        draft.changed.key.imported = true;
        draft.changed.game = *game;
        draft.review = reviewFromText(row[5].toString(), *game);
        return draft;
    }
    return std::nullopt;
}

bool holdsDraft(Database& database, const Game& game, GameId changedId)
{
    Query row(database, R"(
        SELECT CAST(sgf AS BLOB) FROM drafts WHERE player = ? UNION ALL
        SELECT CAST(sgf AS BLOB) FROM records WHERE game_id = ? UNION ALL
        SELECT CAST(sgf AS BLOB) FROM records JOIN games ON id = game_id
        WHERE fingerprint = ? AND player = ? AND deleted_at IS NULL)");
    for (row.run({database.player(), changedId, fingerprintOf(game), database.player()});
         row.next();) {
        const QByteArray sgf = row[0].toByteArray();
        const auto other = fromSgfText({sgf.cbegin(), sgf.cend()});
        if (other && other->start() == game.start() && other->info() == game.info()
            && holdsAllOf(other->tree(), game.tree()))
            return true;
    }
    return false;
}

} // namespace banmen
