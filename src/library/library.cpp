#include "library/library.h"

#include "library/position_index.h"
#include "library/restorer.h"

#include <QScopeGuard>
#include <QTimer>

#include <utility>

namespace banmen {
namespace {

/// Indexing waits this long after a start or the last change, to leave the machine to the window
/// and to further saves.
constexpr int indexDelayMilliseconds = 400;
constexpr int gamesPerIndexStep = 200;
/// Between steps, so that another copy of the program gets its turn to write.
constexpr int indexPauseMilliseconds = 15;

} // namespace

Library::Library(const QString& path, std::optional<ProfileId> player)
    : m_database(std::make_unique<Database>(path))
{
    m_database->choosePlayer(player);
    m_thread.setObjectName(QStringLiteral("Library"));
    m_inbox.moveToThread(&m_thread);
    m_thread.start();

    auto* indexTimer = new QTimer(this);
    indexTimer->setSingleShot(true);
    indexTimer->start(indexDelayMilliseconds);
    connect(this, &Library::gamesChanged, indexTimer, qOverload<>(&QTimer::start));
    connect(indexTimer, &QTimer::timeout, this, [this] {
        if (!std::exchange(m_indexing, true))
            indexInBackground();
    });
}

Library::~Library()
{
    cancelImport();
    cancelRestore();
    QMetaObject::invokeMethod(&m_inbox, [this] {
        m_restorer.reset();
        m_database.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Library::save(const std::shared_ptr<RecordSlot>& slot, const Game& game, SaveKind kind)
{
    if (const auto& waiting = slot->m_waiting; waiting && kind == SaveKind::Edit) {
        const std::scoped_lock lock(waiting->mutex);
        if (waiting->game) {
            waiting->game = game;
            return;
        }
    }
    const auto waiting = std::make_shared<RecordSlot::WaitingEdit>();
    waiting->game = game;
    // Each state of a game in play is saved, since it may hold the result that counts.
    slot->m_waiting = kind == SaveKind::Edit ? waiting : nullptr;

    enqueue([this, slot, waiting, kind](Database& database) {
        std::unique_lock lock(waiting->mutex);
        const Game latest = std::exchange(waiting->game, std::nullopt).value();
        lock.unlock();
        slot->m_isSaved = false;
        slot->m_key = saveGame(database, slot->m_key, latest, kind);
        slot->m_isSaved = true;
        slot->m_id = slot->m_key.id;
        reply([this, latest] {
            setProblem(std::nullopt);
            emit saved(latest);
            emit gamesChanged();
        });
    });
}

void Library::remove(const std::vector<GameId>& ids)
{
    enqueue([this, ids](Database& database) {
        deleteGames(database, ids);
        reply([this, ids] {
            emit removed(ids);
            emit gamesChanged();
        });
    });
}

void Library::restore(const std::vector<GameId>& ids)
{
    enqueue([this, ids](Database& database) {
        restoreGames(database, ids);
        reply([this] {
            emit restored();
            emit gamesChanged();
        });
    });
}

void Library::import(const GameFile& file)
{
    cancelImport();
    m_importCancelled = std::make_shared<std::atomic<bool>>();
    ++m_additions;
    continueImport(std::make_shared<Importer>(file), m_importCancelled);
}

void Library::cancelImport()
{
    *m_importCancelled = true;
}

void Library::continueImport(const std::shared_ptr<Importer>& importer, const Cancelled& cancelled)
{
    enqueue([this, importer, cancelled](Database& database) {
        auto end = qScopeGuard([&] {
            reply([this, progress = importer->progress()] {
                --m_additions;
                emit importEnded(progress);
                emit gamesChanged();
            });
        });
        if (!*cancelled)
            importer->importSome(database);
        if (*cancelled || importer->isDone())
            return;
        end.dismiss();
        // The next step joins the back of the queue, behind whatever was asked meanwhile.
        reply([this, importer, cancelled, progress = importer->progress()] {
            continueImport(importer, cancelled);
            emit importProgressed(progress);
        });
    });
}

void Library::restoreBackup(const QString& path)
{
    m_restoreCancelled = false;
    ++m_additions;
    continueRestore(path);
}

void Library::salvage()
{
    // In one job, so that no save comes between and the games keep their ids.
    enqueue([this](Database& database) {
        reply([this, progress = banmen::salvage(database)] {
            setProblem(progress.failure);
            endRestore(progress);
        });
    });
}

void Library::continueRestore(const QString& path)
{
    enqueue([this, path](Database& database) {
        std::optional<LibraryProblem> failure;
        try {
            if (!m_restorer)
                m_restorer = std::make_unique<Restorer>(path, database);
            m_restorer->restoreSome(database);
        } catch (const LibraryFailure& thrown) {
            failure = thrown.problem();
        }
        RestoreProgress progress = m_restorer ? m_restorer->progress() : RestoreProgress();
        progress.failure = failure;
        if (failure || m_restoreCancelled || m_restorer->isDone()) {
            m_restorer.reset();
            reply([this, progress] {
                --m_additions;
                endRestore(progress);
            });
            return;
        }
        reply([this, path, progress] {
            continueRestore(path);
            emit restoreProgressed(progress);
        });
    });
}

void Library::endRestore(const RestoreProgress& progress)
{
    if (progress.failure && !progress.failure->isAboutBackup()
        && !progress.failure->isAboutValues())
        setProblem(progress.failure);
    emit restoreEnded(progress);
    emit restored();
    emit gamesChanged();
}

void Library::indexInBackground()
{
    enqueue([this](Database& database) {
        auto end = qScopeGuard([this] { reply([this] { m_indexing = false; }); });
        if (!indexSomeGames(database, gamesPerIndexStep))
            return;
        end.dismiss();
        reply([this] {
            QTimer::singleShot(indexPauseMilliseconds, this, &Library::indexInBackground);
            emit indexGrew();
        });
    });
}

void Library::enqueue(std::function<void(Database&)> job)
{
    QMetaObject::invokeMethod(&m_inbox, [this, job = std::move(job)] {
        try {
            job(*m_database);
        } catch (const LibraryFailure& failure) {
            reply([this, problem = failure.problem()] { setProblem(problem); });
        }
    });
}

void Library::reply(std::function<void()> announce)
{
    QMetaObject::invokeMethod(this, std::move(announce));
}

void Library::setProblem(const std::optional<LibraryProblem>& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace banmen
