#pragma once

#include "coach/repertoire.h"
#include "library/backup_source.h"
#include "library/game_matcher.h"
#include "library/restore_progress.h"
#include "library/values/value_file.h"

namespace banmen {

/// Adds to the library what a backup has and it lacks, in short transactions. It removes nothing,
/// and may be dropped at any point: restoring again adds the rest, and doubles nothing.
class Restorer {
public:
    /// See matchPlayers() for whose games they become.
    Restorer(const QString& backupPath, Database& database, bool isForChosen = false);

    [[nodiscard]] const RestoreProgress& progress() const { return m_progress; }
    [[nodiscard]] bool isDone() const { return m_progress.done == m_progress.steps; }
    /// About a tenth of a second of work. After it has thrown, the restorer is of no more use.
    void restoreSome(Database& database);

private:
    struct SourceGame;
    using Row = BackupSource::Row;

    /// A row that is no part of a game.
    struct LooseRow {
        const char* table;
        int StoredCounts::*count;
        qint64 key = 0;
    };

    /// They come last, and go into a file of their own.
    void restoreValues();
    void takeStep(Database& database, std::size_t step);
    void restoreLooseRow(Database& database, const LooseRow& loose);
    /// False if the library has all that it holds.
    [[nodiscard]] bool addDraft(Database& database, Row row) const;
    /// The library's id for the `player` of a row.
    [[nodiscard]] std::optional<ProfileId> playerOf(const Row& row) const;
    /// Whether it is a line of the repertoire that the library has, perhaps within a longer one.
    [[nodiscard]] bool isPartOfLine(const Row& row) const;
    [[nodiscard]] std::optional<SourceGame> sourceGame(GameId id);
    [[nodiscard]] std::optional<GameId> findOrAdd(Database& database, const SourceGame& game);
    /// Nothing if its row is no longer one of a game.
    [[nodiscard]] std::optional<GameId> addGame(Database& database, const SourceGame& game);
    void addToHistories(Database& database, const SourceGame& game, GameId id);
    void addWhatBelongs(Database& database, const SourceGame& game, GameId id);

    BackupSource m_source;
    GameMatcher m_matcher;
    std::vector<GameId> m_games;
    std::vector<qint64> m_results;
    std::vector<LooseRow> m_looseRows;
    std::map<ProfileId, ProfileId> m_players;
    /// As they were before the restore.
    std::map<std::pair<ProfileId, Color>, Repertoire> m_repertoires;
    /// The games of the library that this restore has added or brought back.
    std::unordered_set<GameId> m_added;
    /// For each game of the backup that has been dealt with, the one that its result belongs to.
    std::unordered_map<GameId, GameId> m_ids;
    ValueFile m_values;
    int m_librarySteps = 0;
    RestoreProgress m_progress;
};

/// Keeps a damaged library under another name, and carries what can be read of it into a new one.
[[nodiscard]] RestoreProgress salvage(Database& database);

} // namespace banmen
