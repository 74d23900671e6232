#include "library/backup_source.h"

#include "library/profile_store.h"
#include "library/row_rescue.h"
#include "library/schema.h"
#include "library/values/value_backup.h"

#include <QFile>
#include <QSqlRecord>

#include <cstdint>

namespace banmen {

bool looksLikeBackup(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(16).startsWith("SQLite format 3");
}

BackupSource::BackupSource(const QString& path, const QString& libraryPath)
    : m_path(path), m_folder(libraryPath, QDir::temp())
{
    using Problem = LibraryProblem::Cause;
    try {
        copyFiles();
        openOrRebuild();
    } catch (const LibraryFailure& failure) {
        const LibraryProblem& problem = failure.problem();
        throw LibraryFailure(
            {problem.cause == Problem::Newer ? Problem::BackupNewer : Problem::BackupNotRead, path,
             problem.detail});
    }
}

void BackupSource::requireColumns(const char* table, const QStringList& columns)
{
    if (schema::columnsOf(*m_copy, table) != columns)
        throw LibraryFailure({LibraryProblem::Cause::BackupNotRead, m_path});
}

std::vector<qint64> BackupSource::keysOf(const char* table, const char* key)
{
    std::vector<qint64> keys;
    // A damaged page can hold any number.
    Query rows(*m_copy, QStringLiteral("SELECT %2 FROM %1 WHERE %2 BETWEEN 1 AND ? ORDER BY %2")
                            .arg(QLatin1String(table), QLatin1String(key)));
    for (rows.run({INT32_MAX}); rows.next();)
        keys.push_back(rows[0].toLongLong());
    return keys;
}

std::optional<BackupSource::Row> BackupSource::rowOf(const char* table, const char* key,
                                                     qint64 value)
{
    Query& row = prepared(QStringLiteral("SELECT * FROM %1 WHERE %2 = ?")
                              .arg(QLatin1String(table), QLatin1String(key)));
    if (!row.run({value}).next())
        return std::nullopt;
    const QSqlRecord fields = row.record();
    Row found;
    for (int column = 0; column < fields.count(); ++column)
        found[fields.fieldName(column)] = fields.value(column);
    return found;
}

std::vector<Profile> BackupSource::players()
{
    return loadProfilesAndPupils(*m_copy);
}

std::map<ProfileId, bool> BackupSource::listingsOf(GameId id)
{
    std::map<ProfileId, bool> listings;
    Query& row = prepared(QStringLiteral("SELECT player, listed FROM listings WHERE game_id = ?"));
    for (row.run({id}); row.next();)
        listings[row[0].toLongLong()] = row[1].toBool();
    return listings;
}

qint64 BackupSource::valueCount()
{
    if (schema::columnsOf(*m_copy, valuesTable).isEmpty())
        return 0;
    return Query(*m_copy, "SELECT count(*) FROM evaluations").single().toLongLong();
}

std::optional<QByteArray> BackupSource::recordOf(GameId id)
{
    const QVariant sgf =
        prepared(QStringLiteral("SELECT CAST(sgf AS BLOB) FROM records WHERE game_id = ?"))
            .single({id});
    return sgf.isNull() ? std::nullopt : std::optional(sgf.toByteArray());
}

void BackupSource::copyFiles()
{
    if (!m_folder.failure().isEmpty())
        throw LibraryFailure({.detail = m_folder.failure()});
    // A library that was copied while in use has its latest saves in the log.
    for (const QString& suffix : {QString(), QStringLiteral("-wal")}) {
        QFile file(m_path + suffix);
        if (!file.copy(m_folder.filePath() + suffix) && (suffix.isEmpty() || file.exists()))
            throw LibraryFailure({.detail = file.errorString()});
        QFile::setPermissions(m_folder.filePath() + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
}

void BackupSource::openOrRebuild()
{
    using Problem = LibraryProblem::Cause;
    QFile file(m_folder.filePath());
    if (file.size() == 0)
        throw LibraryFailure({});
    m_copy = std::make_unique<Database>(file.fileName(), Database::Role::Scratch);
    try {
        Query(*m_copy, "SELECT 1").run();
        return;
    } catch (const LibraryFailure& failure) {
        if (failure.problem().cause != Problem::Damaged)
            throw;
    }

    // On closing it, SQLite has moved the log's pages into the file.
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr)
        throw LibraryFailure({.detail = file.errorString()});
    PageReader pages({bytes, file.size()});
    if (pages.hasHeader() && pages.applicationId() != schema::applicationId)
        throw LibraryFailure({});
    if (pages.userVersion() > schema::latestVersion())
        throw LibraryFailure({Problem::Newer});
    m_copy = std::make_unique<Database>(file.fileName() + QStringLiteral("-rebuilt"),
                                        Database::Role::Scratch);
    m_isDamaged = !rescueRows(pages, *m_copy);
    if (!pages.hasHeader() && schema::holdsNothing(*m_copy))
        throw LibraryFailure({});
}

Query& BackupSource::prepared(const QString& sql)
{
    return m_queries.try_emplace(sql, *m_copy, sql).first->second;
}

} // namespace banmen
