#include "library/restorer.h"

#include "formats/sgf/sgf.h"
#include "library/coach_store.h"
#include "library/draft_store.h"
#include "library/fingerprint.h"
#include "library/game_store.h"
#include "library/listings.h"
#include "library/player_matcher.h"
#include "library/problems/problem_results.h"
#include "library/problems/set_store.h"
#include "library/schema.h"
#include "library/school_store.h"
#include "library/values/value_backup.h"
#include "rules/notation.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <iterator>

namespace banmen {

namespace {

/// Whether the row was added. One that is there already, or that breaks a constraint, is not.
bool insertRow(Database& database, const char* table, const BackupSource::Row& row)
{
    const QStringList columns = row.keys();
    const QVariantList values = row.values();
    Query insert(database, QStringLiteral("INSERT OR IGNORE INTO %1 (%2) VALUES (?%3)")
                               .arg(QLatin1String(table), columns.join(u','),
                                    QStringLiteral(",?").repeated(values.size() - 1)));
    return insert.run(values).rowsChanged() > 0;
}

/// An id is never used twice.
qint64 firstUnusedId(Database& database, const char* table)
{
    return 1
           + Query(database, "SELECT seq FROM sqlite_sequence WHERE name = ?")
                 .single({textValue(table)})
                 .toLongLong();
}

} // namespace

struct Restorer::SourceGame {
    GameId id;
    QByteArray sgf;
    std::optional<Row> row; ///< Nothing if only its record can be read.
    qint64 fingerprint = 0;
    ProfileId player = firstProfile; ///< As in the library.

    [[nodiscard]] std::string_view text() const { return {sgf.cbegin(), sgf.cend()}; }
    /// The library's game that was last played in the very same millisecond.
    [[nodiscard]] std::optional<GameId> playedAs(Database& database) const
    {
        const QVariant time = row ? row->value(QStringLiteral("played_at")) : QVariant();
        const QVariant found =
            time.isNull()
                ? QVariant()
                : Query(database,
                        QStringLiteral(
                            "SELECT id FROM games WHERE played_at = ? AND deleted_at IS NULL AND ")
                            + isListedFor(player))
                      .single({time});
        return found.isNull() ? std::nullopt : std::optional(found.toLongLong());
    }
    [[nodiscard]] GameMatcher::Wanted wanted() const
    {
        return {id,     fingerprint, row ? row->value(QStringLiteral("day")).toLongLong() : 0,
                text(), player,      !row || row->value(QStringLiteral("shared")).toBool()};
    }
};

Restorer::Restorer(const QString& backupPath, Database& database, bool isForChosen)
    : m_source(backupPath, database.path()),
      m_results(m_source.keysOf("results", "number")),
      m_values(database.path())
{
    // The names of the columns go into statements.
    for (const char* table : schema::carriedTables)
        m_source.requireColumns(table, schema::columnsOf(database, table));
    std::ranges::set_union(m_source.keysOf("games", "id"), m_source.keysOf("records", "game_id"),
                           std::back_inserter(m_games));
    for (const LooseRow& kind : {LooseRow{"exercises", &StoredCounts::exercises},
                                 {"solved_tasks", &StoredCounts::solvedTasks},
                                 {"puzzle_attempts", &StoredCounts::puzzleAttempts},
                                 {"repertoire", &StoredCounts::repertoireLines},
                                 {"repertoire_notes", &StoredCounts::repertoireNotes},
                                 {"own_names", &StoredCounts::ownNames},
                                 {"profile", &StoredCounts::studyRecords},
                                 {"deeds", &StoredCounts::studyRecords},
                                 {"complete_lessons", &StoredCounts::studyRecords},
                                 {"problem_sets", &StoredCounts::problemSets},
                                 {"problem_results", &StoredCounts::problemResults},
                                 {"drafts", &StoredCounts::drafts}}) {
        for (const qint64 key : m_source.keysOf(kind.table, "rowid"))
            m_looseRows.push_back({kind.table, kind.count, key});
    }
    m_librarySteps = static_cast<int>(2 * m_games.size() + m_results.size() + m_looseRows.size());
    m_progress.steps = m_librarySteps + static_cast<int>(m_source.valueCount());
    m_progress.isDamaged = m_source.isDamaged();
    const PlayerMatch match = matchPlayers(database, m_source.players(), isForChosen);
    m_players = match.ids;
    m_progress.added.furtherPlayers = match.added;
    for (const auto& [ofBackup, own] : m_players) {
        const SchoolRecord school =
            database.asPlayer(own, [&] { return loadSchoolRecord(database); });
        for (const Color color : bothColors)
            m_repertoires.try_emplace({own, color}, repertoireOf(school, color));
    }
}

void Restorer::restoreSome(Database& database)
{
    const RestoreProgress before = m_progress;
    try {
        if (m_progress.done >= m_librarySteps && !isDone()) {
            m_values.transact([this] { restoreValues(); });
            return;
        }
        database.write([&] {
            const QDeadlineTimer deadline(100);
            while (m_progress.done < m_librarySteps
                   && (m_progress.done == before.done || !deadline.hasExpired()))
                takeStep(database, m_progress.done++);
        });
    } catch (const LibraryFailure&) {
        m_progress = before;
        throw;
    }
}

void Restorer::restoreValues()
{
    for (const QDeadlineTimer deadline(100); !isDone() && !deadline.hasExpired();) {
        const auto row = m_source.rowOf(valuesTable, "rowid", ++m_progress.done - m_librarySteps);
        const Restored restored = row ? restoreValue(m_values, *row) : Restored::Damaged;
        m_progress.added.evaluations += restored == Restored::Added ? 1 : 0;
        m_progress.isDamaged = m_progress.isDamaged || restored == Restored::Damaged;
    }
}

/// The games are gone through twice, so that none is taken for a later state of another while the
/// very same is still to come.
void Restorer::takeStep(Database& database, std::size_t step)
{
    if (step < 2 * m_games.size()) {
        const GameId sourceId = m_games[step % m_games.size()];
        const auto game = m_ids.contains(sourceId) ? std::nullopt : sourceGame(sourceId);
        if (!game)
            return;
        auto id = m_matcher.takeSame(database, game->wanted());
        if (!id && step >= m_games.size())
            id = findOrAdd(database, *game);
        if (id)
            addWhatBelongs(database, *game, *id);
        return;
    }

    step -= 2 * m_games.size();
    if (step < m_results.size()) {
        auto row = m_source.rowOf("results", "number", m_results[step]);
        const auto id =
            row ? m_ids.find((*row)[QStringLiteral("game_id")].toLongLong()) : m_ids.end();
        if (id == m_ids.end())
            return;
        row->remove(QStringLiteral("number"));
        (*row)[QStringLiteral("game_id")] = id->second;
        m_progress.added.results += insertRow(database, "results", *row) ? 1 : 0;
        return;
    }

    restoreLooseRow(database, m_looseRows[step - m_results.size()]);
}

void Restorer::restoreLooseRow(Database& database, const LooseRow& loose)
{
    auto found = m_source.rowOf(loose.table, "rowid", loose.key);
    if (!found)
        return;
    Row& row = *found;
    bool isAdded = false;
    if (loose.count == &StoredCounts::problemSets) {
        const auto game = findByName(allGames, row["game"].toString().toStdString());
        isAdded = restoreSet(database, row["uuid"].toString(),
                             {0, game.value_or(allGames.front()), row["title"].toString()},
                             row["sgf"].toString().toStdString());
    } else if (const auto player = playerOf(row); !player) {
        m_progress.isDamaged = true;
    } else if (loose.count == &StoredCounts::problemResults) {
        isAdded = mergeResult(database, *player, row["problem"].toString(),
                              {row["solved"].toBool(), row["helped"].toBool(), row["tries"].toInt(),
                               Milliseconds(row["milliseconds"].toLongLong())});
    } else if (loose.count == &StoredCounts::drafts) {
        row["player"] = *player;
        isAdded = database.asPlayer(*player, [&] { return addDraft(database, row); });
    } else {
        row["player"] = *player;
        isAdded = !isPartOfLine(row) && insertRow(database, loose.table, row);
    }
    m_progress.added.*loose.count += isAdded ? 1 : 0;
}

bool Restorer::addDraft(Database& database, Row row) const
{
    const auto game = fromSgfText(row["sgf"].toString().toStdString());
    const auto changed = m_ids.find(row["game_id"].toLongLong());
    const GameId changedId = changed == m_ids.end() ? 0 : changed->second;
    if (!game || holdsDraft(database, *game, changedId))
        return false;
    // A window may still have the key of a draft in a library that is being repaired.
    row["id"] = std::max(row["id"].toLongLong(), firstUnusedId(database, "drafts"));
    // Any other game may have changed since, and must not be written over.
    row["game_id"] = m_added.contains(changedId) ? changedId : 0;
    return insertRow(database, "drafts", row);
}

std::optional<ProfileId> Restorer::playerOf(const Row& row) const
{
    const auto found = m_players.find(row[QStringLiteral("player")].toLongLong());
    return found == m_players.end() ? std::nullopt : std::optional(found->second);
}

bool Restorer::isPartOfLine(const Row& row) const
{
    const auto color =
        findByName(bothColors, row[QStringLiteral("color")].toString().toStdString());
    const auto line = fromSgfText(row[QStringLiteral("line")].toString().toStdString());
    return color && line
           && m_repertoires.at({row[QStringLiteral("player")].toLongLong(), *color}).has(*line);
}

/// Nothing if it had been deleted, or is lost.
std::optional<Restorer::SourceGame> Restorer::sourceGame(GameId id)
{
    auto row = m_source.rowOf("games", "id", id);
    if (row && !(*row)[QStringLiteral("deleted_at")].isNull())
        return std::nullopt;
    const auto sgf = m_source.recordOf(id);
    SourceGame game{id, sgf.value_or(QByteArray()), row};
    const auto read = row ? std::nullopt : fromSgfText(game.text());
    if (!sgf || (!row && !read)) {
        m_progress.isDamaged = true;
        return std::nullopt;
    }
    game.fingerprint =
        row ? (*row)[QStringLiteral("fingerprint")].toLongLong() : fingerprintOf(*read);
    // A game whose owner is not known goes to the first player.
    game.player = playerOf(row.value_or(Row()))
                      .value_or(m_players.empty() ? firstProfile : m_players.begin()->second);
    return game;
}

std::optional<GameId> Restorer::findOrAdd(Database& database, const SourceGame& game)
{
    if (const auto later = m_matcher.takeLater(database, game.wanted()))
        return later;
    // A damaged record adds nothing to a game that the library has.
    if (const auto played = game.playedAs(database); played && !fromSgfText(game.text(), true))
        return played;
    return addGame(database, game);
}

std::optional<GameId> Restorer::addGame(Database& database, const SourceGame& game)
{
    GameId id = 0;
    if (game.row) {
        // Where it can, a game keeps its own id.
        id = std::max(game.id, firstUnusedId(database, "games"));
        Row row = *game.row;
        row[QStringLiteral("id")] = id;
        row[QStringLiteral("player")] = game.player;
        // Another version of a game that was played here must not count as one more.
        if (game.playedAs(database)) {
            row[QStringLiteral("imported")] = true;
            row[QStringLiteral("played_at")] = row[QStringLiteral("played_result")] = QVariant();
        }
        if (!insertRow(database, "games", row)) {
            m_progress.isDamaged = true;
            return std::nullopt;
        }
        Query(database, "INSERT INTO records VALUES (?, CAST(? AS TEXT))")
            .run({id, longTextValue(game.text())});
        Query(database, "INSERT OR IGNORE INTO unindexed VALUES (?)").run({id});
    } else {
        id = database.asPlayer(game.player, [&] {
            return GameInserter(database).insert(GameSummary::of(fromSgfText(game.text()).value()),
                                                 std::string(game.text()), game.fingerprint,
                                                 GameInserter::Origin::Brought);
        });
    }
    m_matcher.take(id);
    m_added.insert(id);
    return id;
}

void Restorer::addToHistories(Database& database, const SourceGame& game, GameId id)
{
    std::map<ProfileId, bool> listings{{game.player, true}};
    for (const auto& [player, isListed] : m_source.listingsOf(game.id)) {
        if (m_players.contains(player))
            listings[m_players.at(player)] = isListed;
    }
    bool isNews = m_added.contains(id);
    Query hasOwnCopy(database, R"(
        SELECT 1 FROM listings JOIN games USING (player) WHERE game_id = ? AND player = ? AND NOT listed
        AND fingerprint = ? AND id != game_id AND deleted_at IS NULL)");
    for (const auto& [player, isListed] : listings) {
        if (isListed && hasOwnCopy.single({id, player, game.fingerprint}).isNull())
            isNews = listGame(database, id, player) || isNews;
    }
    // A restore takes no game from anybody.
    for (const auto& [player, isListed] : listings) {
        if (!isListed && m_added.contains(id))
            unlistGames(database, {id}, player);
    }
    m_progress.added.games += isNews ? 1 : 0;
}

void Restorer::addWhatBelongs(Database& database, const SourceGame& game, GameId id)
{
    const auto played = game.playedAs(database);
    m_ids[game.id] = played.value_or(id);
    if (!isStored(database, id)) {
        Query(database, "UPDATE games SET deleted_at = NULL WHERE id = ?").run({id});
        Query(database, "INSERT OR IGNORE INTO unindexed VALUES (?)").run({id});
        m_added.insert(id);
    }
    addToHistories(database, game, id);
    // The library may know the game only from a file, and not as one that was played.
    if (Row row = game.row.value_or(Row()); !played && !row[QStringLiteral("played_at")].isNull())
        Query(database, "UPDATE games SET (imported, played_at, played_result) = (?, ?, ?) WHERE "
                        "id = ? AND played_at IS NULL AND player = ?")
            .run({row[QStringLiteral("imported")].toBool(), row[QStringLiteral("played_at")],
                  row[QStringLiteral("played_result")], id, game.player});

    auto review = m_source.rowOf("reviews", "game_id", game.id);
    if (!review)
        return;
    const QVariant moves = (*review)[QStringLiteral("moves")];
    if (hasDamagedReview(database, id))
        Query(database, "DELETE FROM reviews WHERE game_id = ? AND moves != ?").run({id, moves});
    (*review)[QStringLiteral("game_id")] = id;
    m_progress.added.reviews += insertRow(database, "reviews", *review) ? 1 : 0;
}

RestoreProgress salvage(Database& database)
{
    const QString aside = database.setAside();
    RestoreProgress progress{.isDamaged = true};
    try {
        Restorer restorer(aside, database);
        while (!restorer.isDone())
            restorer.restoreSome(database);
        progress = restorer.progress();
    } catch (const LibraryFailure& failure) {
        // That nothing of it can be read is a result. That the new one cannot be written is not.
        if (failure.problem().cause != LibraryProblem::Cause::BackupNotRead)
            progress.failure = failure.problem();
    }
    progress.setAside = aside;
    return progress;
}

} // namespace banmen
