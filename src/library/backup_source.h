#pragma once

#include "library/draft_folder.h"
#include "library/game_summary.h"
#include "library/profile.h"
#include "library/query.h"

#include <map>
#include <memory>

namespace banmen {

/// Whether a file starts like one of SQLite's, as every backup and every library does.
[[nodiscard]] bool looksLikeBackup(const QString& path);

/// Reads a backup, or a library of any earlier version, from a copy that is brought up to date. Of
/// a damaged one, the copy has the rows that are left.
class BackupSource {
public:
    /// The values of a row, by the names of their columns.
    using Row = QVariantMap;

    /// Throws LibraryFailure, with a cause that is about the backup.
    BackupSource(const QString& path, const QString& libraryPath);

    /// Throws unless the table has just these columns, as it has in every library.
    void requireColumns(const char* table, const QStringList& columns);

    /// In ascending order.
    [[nodiscard]] std::vector<qint64> keysOf(const char* table, const char* key);
    [[nodiscard]] std::optional<Row> rowOf(const char* table, const char* key, qint64 value);
    [[nodiscard]] std::vector<Profile> players();
    /// Those who have a word on whether a game is in their History, with that word.
    [[nodiscard]] std::map<ProfileId, bool> listingsOf(GameId id);
    /// Of remembered values, whose rows are numbered from 1 without gaps.
    [[nodiscard]] qint64 valueCount();
    /// The SGF of a game.
    [[nodiscard]] std::optional<QByteArray> recordOf(GameId id);
    /// Whether rows have been lost.
    [[nodiscard]] bool isDamaged() const { return m_isDamaged; }

private:
    void copyFiles();
    void openOrRebuild();
    [[nodiscard]] Query& prepared(const QString& sql);

    QString m_path;
    DraftFolder m_folder;
    std::unique_ptr<Database> m_copy;
    std::map<QString, Query> m_queries;
    bool m_isDamaged = false;
};

} // namespace banmen
