#include "library/game_store.h"

#include "formats/io/text.h"
#include "formats/sgf/sgf.h"
#include "library/fingerprint.h"
#include "library/listings.h"
#include "library/result_store.h"

#include <QDateTime>

namespace banmen {
namespace {

constexpr const char* markUnindexed = "INSERT OR IGNORE INTO unindexed VALUES (?)";

/// Fills in the names of the summary's columns for %1, and a "?" for each of them for %2.
QString withSummary(const char* sql)
{
    const QString columns = QString::fromLatin1(GameSummary::columns);
    return QString::fromLatin1(sql).arg(columns,
                                        QStringLiteral("?, ").repeated(columns.count(u',')) + u'?');
}

/// Null for a game without a date.
QVariant dayOf(const GameSummary& summary)
{
    const QDate date =
        QDate::fromString(text::toQString(summary.date + "-01-01").left(10), Qt::ISODate);
    return date.isValid() ? QVariant(date.toJulianDay()) : QVariant();
}

bool updateGame(Database& database, const RecordKey& key, const GameSummary& summary,
                const std::string& sgf, const QVariant& fingerprint)
{
    // An imported game keeps the fingerprint of its file, so that annotating it does not make the
    // next import of that file add it again.
    Query update(database, withSummary(R"(
        UPDATE games SET (%1) = (%2), revision = revision + 1, day = coalesce(?, day),
            fingerprint = CASE WHEN imported THEN fingerprint ELSE coalesce(?, fingerprint) END
        WHERE id = ? AND revision = ? AND deleted_at IS NULL)"));
    if (update
            .run(summary.toRow() + QVariantList{dayOf(summary), fingerprint, key.id, key.revision})
            .rowsChanged()
        == 0)
        return false;
    Query(database, "REPLACE INTO records VALUES (?, CAST(? AS TEXT))")
        .run({key.id, longTextValue(sgf)});
    Query(database, markUnindexed).run({key.id});
    return true;
}

struct Record {
    RecordKey key;
    QByteArray sgf;
    bool isAnothers = false;

    [[nodiscard]] std::optional<Game> read(bool mainLineOnly) const
    {
        auto game = fromSgfText({sgf.cbegin(), sgf.cend()}, mainLineOnly);
        // "This is my game" was said by its owner.
        if (game && isAnothers)
            game->info().ownColor.reset();
        return game;
    }
};

/// A blank one if there is none.
Record recordOf(Database& database, GameId id)
{
    Query row(database, R"(
        SELECT revision, imported, CAST(sgf AS BLOB), player FROM games JOIN records ON game_id = id
        WHERE id = ? AND deleted_at IS NULL)");
    if (!row.run({id}).next())
        return {};
    return {{id, row[0].toLongLong(), row[1].toBool()},
            row[2].toByteArray(),
            row[3].toLongLong() != database.player()};
}

/// Nobody's edits change another player's game. They go to a copy, which takes its place in the
/// editor's History.
GameId ownRowFor(Database& database, const RecordKey& key)
{
    Query copy(database, QStringLiteral(R"(
        INSERT INTO games (%1, revision, imported, played_at, played_result, fingerprint, text_fingerprint, day, player)
        SELECT %1, revision, imported, played_at, played_result, fingerprint, text_fingerprint, day, ? FROM games
        WHERE id = ? AND revision = ? AND player != ? AND deleted_at IS NULL)")
                             .arg(QLatin1String(GameSummary::columns)));
    if (copy.run({database.player(), key.id, key.revision, database.player()}).rowsChanged() == 0)
        return key.id;
    const GameId id = copy.insertedId();
    Query(database, "INSERT INTO reviews SELECT ?, moves FROM reviews WHERE game_id = ?")
        .run({id, key.id});
    unlistGames(database, {key.id}, database.player());
    return id;
}

} // namespace

RecordKey saveGame(Database& database, RecordKey key, const Game& game, SaveKind kind)
{
    const Game ended = game.atMainLineEnd();
    const GameSummary summary = GameSummary::of(ended);
    // Where the cursor stands matters only to a game that is being played.
    const std::string sgf = sgfText(kind == SaveKind::Play ? game : ended);
    const auto fingerprint = [&] { return fingerprintOf(key.source.value_or(game)); };
    database.write([&] {
        // The first edit of a file's game goes to the row that holds that very game.
        if (key.id == 0 && key.source) {
            const std::string source = sgfText(key.source->atMainLineEnd());
            if (const auto stored = findCopy(database, *key.source);
                stored && recordOf(database, *stored).sgf == QByteArrayView(source))
                key = recordOf(database, *stored).key;
        }
        // Two copies that made the same move have nothing to keep apart.
        const QVariant alike = Query(database, R"(
            SELECT revision FROM games WHERE id = ? AND revision != ?
            AND (SELECT sgf FROM records WHERE game_id = id) = CAST(? AS TEXT))")
                                   .single({key.id, key.revision, longTextValue(sgf)});
        if (!alike.isNull())
            key.revision = alike.toLongLong();

        if (kind == SaveKind::Edit)
            key.id = ownRowFor(database, key);
        if (updateGame(database, key, summary, sgf, key.imported ? QVariant() : fingerprint()))
            ++key.revision;
        else
            key = {GameInserter(database).insert(summary, sgf, fingerprint(),
                                                 key.imported ? GameInserter::Origin::Brought
                                                              : GameInserter::Origin::Played),
                   1, key.imported};

        if (const auto rated = ratedResultOf(game);
            rated && kind == SaveKind::Play && !key.imported)
            addResult(database, key.id, *rated);
        if (kind != SaveKind::Play)
            return;
        listForItsPlayers(database, key.id, summary.players);
        // Later than any other, even if the clock has been set back.
        Query(database, R"(
                UPDATE games SET played_result = result, played_at = max(?, 1 + coalesce(
                    (SELECT max(played_at) FROM games WHERE played_at IS NOT NULL), 0))
                WHERE id = ?)")
            .run({QDateTime::currentMSecsSinceEpoch(), key.id});
    });
    return key;
}

std::optional<StoredGame> loadGame(Database& database, GameId id)
{
    const Record record = recordOf(database, id);
    auto game = record.read(false);
    return game ? std::optional(StoredGame{record.key, std::move(*game)}) : std::nullopt;
}

std::optional<Game> loadMainLine(Database& database, GameId id)
{
    return recordOf(database, id).read(true);
}

std::optional<GameId> findCopy(Database& database, const Game& game)
{
    // An unfinished game of one's own may be in play, and changes with each move.
    Query rows(database, QStringLiteral(R"(
        SELECT id FROM games WHERE fingerprint IN (?, ?) AND deleted_at IS NULL
        AND (played_at IS NULL OR result IS NOT NULL) AND %1 ORDER BY id)")
                             .arg(isListedFor(database.player())));
    const QVariant ofText = hasTextFingerprints(database) ? textFingerprintOf(game) : QVariant();
    for (rows.run({fingerprintOf(game), ofText}); rows.next();) {
        if (seemsReadable(database, rows[0].toLongLong()))
            return rows[0].toLongLong();
    }
    return std::nullopt;
}

bool isStored(Database& database, GameId id)
{
    return !Query(database, "SELECT 1 FROM games WHERE id = ? AND deleted_at IS NULL")
                .single({id})
                .isNull();
}

bool seemsReadable(Database& database, GameId id)
{
    constexpr qsizetype quickBytes = 1 << 18;
    const Record record = recordOf(database, id);
    return record.read(record.sgf.size() > quickBytes).has_value();
}

std::optional<StoredGame> gameInProgress(Database& database)
{
    // Had the player deleted their last one, an earlier one would not be in progress. A game that
    // another player began counts only while it is unfinished.
    Query last(database, QStringLiteral(R"(
        SELECT id, %1 FROM games WHERE played_at IS NOT NULL
        AND (player = ? OR result IS NULL AND id IN (SELECT game_id FROM listings WHERE player = ? AND listed))
        ORDER BY played_at DESC, id DESC)")
                             .arg(isListedFor(database.player())));
    if (!last.run({database.player(), database.player()}).next() || !last[1].toBool())
        return std::nullopt;
    auto stored = loadGame(database, last[0].toLongLong());
    return stored && !stored->game.outcome() ? stored : std::nullopt;
}

void deleteGames(Database& database, const std::vector<GameId>& ids)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    database.write([&] {
        unlistGames(database, ids, database.player());
        const qint64 before = now.addDays(-30).toMSecsSinceEpoch();
        Query(database, "INSERT OR IGNORE INTO unindexed SELECT id FROM games WHERE deleted_at < ?")
            .run({before});
        for (const char* table : {"records", "reviews", "results", "listings"})
            Query(database,
                  QStringLiteral(
                      "DELETE FROM %1 WHERE game_id IN (SELECT id FROM games WHERE deleted_at < ?)")
                      .arg(QLatin1String(table)))
                .run({before});
        Query(database, "DELETE FROM games WHERE deleted_at < ?").run({before});
    });
}

void restoreGames(Database& database, const std::vector<GameId>& ids)
{
    database.write([&] {
        Query undelete(database, "UPDATE games SET deleted_at = NULL WHERE id = ?");
        Query relist(database, "UPDATE listings SET listed = 1 WHERE game_id = ? AND player = ?");
        Query mark(database, markUnindexed);
        for (const GameId id : ids) {
            undelete.run({id});
            relist.run({id, database.player()});
            mark.run({id});
        }
    });
}

GameInserter::GameInserter(Database& database)
    : m_addGame(database, withSummary("INSERT INTO games (%1, fingerprint, imported, day, player, "
                                      "shared) VALUES (%2, ?, ?, ?, ?, ?)")),
      m_addRecord(database, "INSERT INTO records VALUES (?, CAST(? AS TEXT))"),
      m_markUnindexed(database, markUnindexed),
      m_today(QDate::currentDate().toJulianDay()),
      m_player(database.player())
{
}

GameId GameInserter::insert(const GameSummary& summary, const std::string& sgf, qint64 fingerprint,
                            Origin origin)
{
    const QVariant stated = dayOf(summary);
    const qint64 day = stated.isNull() ? m_today : stated.toLongLong();
    const GameId id = m_addGame
                          .run(summary.toRow()
                               + QVariantList{fingerprint, origin != Origin::Played, day, m_player,
                                              origin == Origin::Collection})
                          .insertedId();
    m_addRecord.run({id, longTextValue(sgf)});
    m_markUnindexed.run({id});
    return id;
}

} // namespace banmen
