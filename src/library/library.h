#pragma once

#include "library/game_store.h"
#include "library/importer.h"
#include "library/restore_progress.h"

#include <QPointer>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

namespace banmen {

class Restorer;

/// Follows one game's row from save to save, so that a save can be asked for before the one before
/// it has finished.
class RecordSlot {
public:
    explicit RecordSlot(const RecordKey& key = {})
        : m_key(key), m_id(key.id), m_imported(key.imported)
    {
    }

    /// Zero until a save has finished.
    [[nodiscard]] GameId id() const { return m_id; }
    /// Whether the last save that was begun has finished well.
    [[nodiscard]] bool isSaved() const { return m_isSaved; }
    [[nodiscard]] bool isImported() const { return m_imported; }

private:
    friend class Library;

    /// An edit that has yet to be saved. Until then, a later one takes its place.
    struct WaitingEdit {
        std::mutex mutex;
        std::optional<Game> game;
    };

    RecordKey m_key;                        ///< Belongs to the library's thread.
    std::shared_ptr<WaitingEdit> m_waiting; ///< Belongs to the thread that asks for saves.
    std::atomic<GameId> m_id;
    std::atomic<bool> m_isSaved = false;
    bool m_imported;
};

/// The library for a program with a window: the database on a thread of its own. Requests return at
/// once, are carried out in order, and are answered on the thread that made this object.
class Library : public QObject {
    Q_OBJECT

public:
    explicit Library(const QString& path = usualLibraryPath(),
                     std::optional<ProfileId> player = {});
    /// Waits for the saves that were asked for.
    ~Library() override;

    /// What went wrong last. A successful save clears it.
    [[nodiscard]] const std::optional<LibraryProblem>& problem() const { return m_problem; }

    /// Whether an import or a restore is under way.
    [[nodiscard]] bool isAdding() const { return m_additions > 0; }

    /// For a job that has no answer.
    void enqueue(std::function<void(Database&)> job);
    /// Calls `question(database)`, then `answer` with its result, unless the library has a problem
    /// or `asker` is gone by then.
    template <typename Question, typename Answer>
    void ask(Question question, const QObject* asker, const Answer& answer)
    {
        enqueue([this, question = std::move(question), answer,
                 guard = QPointer<const QObject>(asker)](Database& database) {
            reply([answer, guard, result = question(database)] {
                if (guard)
                    answer(result);
            });
        });
    }

    /// Edits that come faster than they can be saved are merged into one save.
    void save(const std::shared_ptr<RecordSlot>& slot, const Game& game, SaveKind kind);
    void remove(const std::vector<GameId>& ids);
    void restore(const std::vector<GameId>& ids);

    /// Cancels an import that is still running.
    void import(const GameFile& file);
    void cancelImport();
    /// Adds what the backup has and the library lacks. Only one at a time.
    void restoreBackup(const QString& path);
    void cancelRestore() { m_restoreCancelled = true; }
    /// For a library whose problem() is damage: see banmen::salvage().
    void salvage();

signals:
    /// The game is on the disk, as it was given to save().
    void saved(const banmen::Game& game);
    void removed(const std::vector<banmen::GameId>& ids);
    void restored();
    /// Any list of games may be out of date.
    void gamesChanged();
    void indexGrew();
    void importProgressed(const banmen::ImportProgress& progress);
    /// Whether complete, cancelled or failed.
    void importEnded(const banmen::ImportProgress& progress);
    void restoreProgressed(const banmen::RestoreProgress& progress);
    /// Also after salvage().
    void restoreEnded(const banmen::RestoreProgress& progress);
    void problemChanged();

private:
    using Cancelled = std::shared_ptr<std::atomic<bool>>;

    void reply(std::function<void()> announce);
    void setProblem(const std::optional<LibraryProblem>& problem);
    void continueImport(const std::shared_ptr<Importer>& importer, const Cancelled& cancelled);
    void continueRestore(const QString& path);
    void endRestore(const RestoreProgress& progress);
    void indexInBackground();

    std::optional<LibraryProblem> m_problem;
    Cancelled m_importCancelled = std::make_shared<std::atomic<bool>>();
    std::atomic<bool> m_restoreCancelled = false;
    bool m_indexing = false;
    int m_additions = 0;
    QThread m_thread;
    // These belong to the library's thread.
    QObject m_inbox;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<Restorer> m_restorer;
};

} // namespace banmen
