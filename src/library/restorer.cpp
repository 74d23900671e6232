#include "library/restorer.h"

#include "formats/sgf.h"
#include "library/coach_store.h"
#include "library/game_store.h"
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

} // namespace

struct Restorer::SourceGame {
    GameId id;
    QByteArray sgf;
    std::optional<Row> row; ///< Nothing if only its record can be read.
    qint64 fingerprint = 0;

    [[nodiscard]] std::string_view text() const { return {sgf.cbegin(), sgf.cend()}; }
    /// The library's game that was last played in the very same millisecond.
    [[nodiscard]] std::optional<GameId> playedAs(Database& database) const
    {
        const QVariant time = row ? row->value(QStringLiteral("played_at")) : QVariant();
        const QVariant found =
            time.isNull()
                ? QVariant()
                : Query(database, "SELECT id FROM games WHERE played_at = ? AND deleted_at IS NULL")
                      .single({time});
        return found.isNull() ? std::nullopt : std::optional(found.toLongLong());
    }
    [[nodiscard]] GameMatcher::Wanted wanted() const
    {
        return {id, fingerprint, row ? row->value(QStringLiteral("day")).toLongLong() : 0, text()};
    }
};

Restorer::Restorer(const QString& backupPath, Database& database)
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
                                 {"complete_lessons", &StoredCounts::studyRecords}}) {
        for (const qint64 key : m_source.keysOf(kind.table, "rowid"))
            m_looseRows.push_back({kind.table, kind.count, key});
    }
    m_librarySteps = static_cast<int>(2 * m_games.size() + m_results.size() + m_looseRows.size());
    m_progress.steps = m_librarySteps + static_cast<int>(m_source.valueCount());
    m_progress.isDamaged = m_source.isDamaged();
    const SchoolRecord school = loadSchoolRecord(database);
    for (const Color color : bothColors)
        m_repertoires.push_back(repertoireOf(school, color));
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

    const auto& [table, count, key] = m_looseRows[step - m_results.size()];
    if (const auto row = m_source.rowOf(table, "rowid", key); row && !isPartOfLine(*row))
        m_progress.added.*count += insertRow(database, table, *row) ? 1 : 0;
}

bool Restorer::isPartOfLine(const Row& row) const
{
    const auto color =
        findByName(bothColors, row[QStringLiteral("color")].toString().toStdString());
    const auto line = fromSgfText(row[QStringLiteral("line")].toString().toStdString());
    return color && line && m_repertoires[static_cast<std::size_t>(*color)].has(*line);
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
    game.fingerprint = row ? (*row)[QStringLiteral("fingerprint")].toLongLong()
                           : fingerprintOf(*read, std::string(game.text()));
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
        // An id is never used twice. Where it can, a game keeps its own.
        id = std::max(game.id,
                      1
                          + Query(database, "SELECT seq FROM sqlite_sequence WHERE name = 'games'")
                                .single()
                                .toLongLong());
        Row row = *game.row;
        row[QStringLiteral("id")] = id;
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
        id = GameInserter(database).insert(GameSummary::of(fromSgfText(game.text()).value()),
                                           std::string(game.text()), game.fingerprint, true);
    }
    m_matcher.take(id);
    ++m_progress.added.games;
    return id;
}

void Restorer::addWhatBelongs(Database& database, const SourceGame& game, GameId id)
{
    const auto played = game.playedAs(database);
    m_ids[game.id] = played.value_or(id);
    if (!isStored(database, id)) {
        Query(database, "UPDATE games SET deleted_at = NULL WHERE id = ?").run({id});
        Query(database, "INSERT OR IGNORE INTO unindexed VALUES (?)").run({id});
        ++m_progress.added.games;
    }
    // The library may know the game only from a file, and not as one that was played.
    if (Row row = game.row.value_or(Row()); !played && !row[QStringLiteral("played_at")].isNull())
        Query(database, "UPDATE games SET (imported, played_at, played_result) = (?, ?, ?) WHERE "
                        "id = ? AND played_at IS NULL")
            .run({row[QStringLiteral("imported")].toBool(), row[QStringLiteral("played_at")],
                  row[QStringLiteral("played_result")], id});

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
