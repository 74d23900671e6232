#include "ui/shell/game_opener.h"

#include "play/session.h"
#include "text/messages.h"
#include "ui/shell/file_dialog.h"
#include "ui/shell/game_chooser.h"
#include "ui/widgets/message_bar.h"

#include <QMimeData>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace banmen {

GameOpener::Loaded::Loaded(GameFile opened) : file(std::move(opened))
{
    if (file.gameCount() == 1)
        only = file.game(0);
}

std::optional<ReadError> GameOpener::Loaded::error() const
{
    const auto* fault = only ? std::get_if<ReadError>(&*only) : nullptr;
    return fault ? *fault : file.error();
}

GameOpener::GameOpener(Session& session, MessageBar& bar, QWidget& window)
    : m_session(session), m_bar(bar), m_window(window)
{
    connect(&session.library(), &Library::importEnded, this, &GameOpener::endImport);
    connect(&session.library(), &Library::importProgressed, this,
            [this](const ImportProgress& progress) {
                if (m_progress)
                    m_progress->setValue(progress.done());
            });
}

void GameOpener::chooseFileToOpen()
{
    chooseFile(Purpose::Open);
}

void GameOpener::chooseFileToImport()
{
    chooseFile(Purpose::Import);
}

void GameOpener::open(const QString& path, const ReadOptions& options)
{
    load(path, options, Purpose::Open);
}

void GameOpener::open(const QMimeData& data, const Surroundings& surroundings)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        open(url.toLocalFile());
        return;
    }

    const Loaded loaded(
        GameFile::fromBytes(data.text().toUtf8(), {.current = surroundings.variant}));
    const auto* game = loaded.only ? std::get_if<Game>(&*loaded.only) : nullptr;
    const bool replaying = surroundings.gameOnScreen && m_session.controller().isReplaying();
    const Game& shown = m_session.controller().game();
    const bool isBare = game != nullptr && loaded.file.format() == InputFormat::PlainText;
    if (isBare && surroundings.gameOnScreen && game->start() == shown.start()
        && game->moves() == shown.moves())
        return;
    // Bare moves are a position to play on from. Anything more is a record to look at.
    if (isBare && !game->outcome() && !replaying)
        m_session.playOnFrom(*game, surroundings.players);
    else if (loaded.error() && surroundings.gameOnScreen)
        m_session.controller().setNotice(*loaded.error());
    else
        present(loaded, {}, Purpose::Open);
}

void GameOpener::import(const GameFile& file)
{
    if (m_progress) {
        m_bar.showMessage([] { return tr("Another import is still running"); });
        return;
    }
    m_progress = new QProgressDialog(tr("Adding the games to History…"), tr("Cancel"), 0,
                                     file.gameCount(), &m_window);
    m_progress->setWindowTitle(tr("Import"));
    m_progress->setMinimumDuration(300);
    m_progress->setAutoReset(false);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, &m_session.library(), &Library::cancelImport);
    m_session.library().import(file);
}

void GameOpener::chooseFile(Purpose purpose)
{
    QFileDialog& dialog =
        makeFileDialog(m_window, purpose == Purpose::Open ? tr("Open a game") : tr("Import games"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(
        {tr("Game records") + QStringLiteral(" (*.sgf *.txt *.ggf *.pgn *.obf *.psq *.wtb *.lib)"),
         tr("All files") + QStringLiteral(" (*)")});
    connect(&dialog, &QFileDialog::fileSelected, this,
            [this, purpose](const QString& path) { load(path, {}, purpose); });
    dialog.open();
}

void GameOpener::load(const QString& path, const ReadOptions& options, Purpose purpose)
{
    // Qt 6.4 does not notice when a continuation's context has gone, so that is the application.
    QtConcurrent::run([path, options] {
        return Loaded(GameFile::open(path, options));
    }).then(qApp, [self = QPointer(this), path, purpose, number = ++m_loads](const Loaded& loaded) {
        if (self && number == self->m_loads)
            self->present(loaded, QFileInfo(path).fileName(), purpose);
    });
}

void GameOpener::present(const Loaded& loaded, const QString& name, Purpose purpose)
{
    if (const auto error = loaded.error()) {
        m_bar.showMessage([name, error] {
            return name.isEmpty() ? Messages::readError(*error)
                                  : tr("%1: %2").arg(name, Messages::readError(*error));
        });
        return;
    }
    m_bar.hide();
    if (purpose == Purpose::Import) {
        import(loaded.file);
    } else if (loaded.only) {
        m_session.replay(std::get<Game>(*loaded.only));
    } else {
        auto* chooser = new GameChooser(loaded.file, name, &m_window);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        connect(chooser, &GameChooser::gameChosen, &m_session, &Session::replay);
        connect(chooser, &GameChooser::importRequested, this,
                [this, file = loaded.file] { import(file); });
        chooser->open();
    }
}

void GameOpener::endImport(const ImportProgress& progress)
{
    delete m_progress;
    m_bar.showMessage([progress] {
        const QString summary = Messages::importSummary(progress);
        return progress.firstError ? summary + u'\n' + Messages::readError(*progress.firstError)
                                   : summary;
    });
}

} // namespace banmen
