#include "library/library.h"

#include "library/position_index.h"

#include <QScopeGuard>
#include <QTimer>

#include <utility>

namespace banmen {
namespace {

/// Indexing waits this long after a start or a change, to leave the machine to the window.
constexpr int indexDelayMilliseconds = 400;
constexpr int gamesPerIndexStep = 200;
/// Between steps, so that another copy of the program gets its turn to write.
constexpr int indexPauseMilliseconds = 15;

} // namespace

Library::Library(const QString& path, QObject* parent)
    : QObject(parent), m_database(std::make_unique<Database>(path))
{
    m_thread.setObjectName(QStringLiteral("Library"));
    m_inbox.moveToThread(&m_thread);
    m_thread.start();

    auto* indexTimer = new QTimer(this);
    indexTimer->setSingleShot(true);
    indexTimer->start(indexDelayMilliseconds);
    connect(this, &Library::gamesChanged, indexTimer, [indexTimer] {
        if (!indexTimer->isActive())
            indexTimer->start();
    });
    connect(indexTimer, &QTimer::timeout, this, [this] {
        if (!std::exchange(m_indexing, true))
            indexInBackground();
    });
}

Library::~Library()
{
    cancelImport();
    QMetaObject::invokeMethod(&m_inbox, [this] {
        m_database.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Library::save(const std::shared_ptr<RecordSlot>& slot, const Game& game, SaveKind kind)
{
    enqueue([this, slot, game, kind](Database& database) {
        slot->m_key = saveGame(database, slot->m_key, game, kind);
        slot->m_id = slot->m_key.id;
        reply([this, game] {
            setProblem(std::nullopt);
            emit saved(game);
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
