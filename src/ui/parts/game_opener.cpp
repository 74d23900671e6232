#include "ui/parts/game_opener.h"

#include "formats/books/book_file.h"
#include "formats/io/text_encoding.h"
#include "play/game_controller.h"
#include "study/problems/problem_shelf.h"
#include "study/reference_tree.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "text/usual_encoding.h"
#include "ui/page/navigator.h"
#include "ui/parts/game_chooser.h"
#include "ui/style/language_switch.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/progress_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMimeData>
#include <QPromise>
#include <QtConcurrentRun>

#include <algorithm>

namespace banmen {

namespace {

constexpr int progressSteps = 1000;

} // namespace

std::optional<ReadError> GameOpener::Loaded::error() const
{
    const auto* fault = chosen ? std::get_if<ReadError>(&chosen->result) : nullptr;
    return fault ? *fault : file.error();
}

GameOpener::GameOpener(Library& library, Navigator& navigator, Messenger& messenger,
                       const LanguageSwitch& languages, QWidget& window)
    : m_library(library),
      m_navigator(navigator),
      m_messenger(messenger),
      m_languages(languages),
      m_window(window),
      m_reopenAction(new QAction(this))
{
    const auto name = [this] { m_reopenAction->setText(tr("Choose another encoding…")); };
    name();
    connect(&languages, &LanguageSwitch::changed, this, name);
    connect(m_reopenAction, &QAction::triggered, this, [this] { loadWithEncoding(m_request); });
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        delete m_loadProgress;
        // Taken, so that a large tree goes when it is closed.
        if (!m_loading.isCanceled())
            present(m_loading.future().takeResult());
    });
    connect(&library, &Library::importEnded, this, &GameOpener::endImport);
    connect(&library, &Library::importProgressed, this, [this](const ImportProgress& progress) {
        if (m_importProgress)
            m_importProgress->setValue(progress.done());
    });
}

GameOpener::~GameOpener()
{
    m_loading.cancel();
}

void GameOpener::chooseToOpen()
{
    chooseFile(Purpose::Open, [this](const QString& path) { open(path); });
}

void GameOpener::chooseToOpenWithEncoding()
{
    chooseFile(Purpose::Open, [this](const QString& path) { loadWithEncoding({path}); });
}

void GameOpener::chooseToImport()
{
    chooseFile(Purpose::Import, [this](const QString& path) { import(path); });
}

void GameOpener::chooseToMerge(GameController& target)
{
    m_mergeTarget = &target;
    connect(&target, &GameController::gameReplaced, this, &GameOpener::outdateMerge,
            Qt::UniqueConnection);
    connect(&target.replay(), &ReplayEditor::edited, this, &GameOpener::outdateMerge,
            Qt::UniqueConnection);
    chooseFile(Purpose::Merge,
               [this](const QString& path) { load({.path = path, .purpose = Purpose::Merge}); });
}

void GameOpener::chooseReference(ReferenceTree& target)
{
    m_reference = &target;
    chooseFile(Purpose::Reference, [this](const QString& path) {
        load({.path = path, .purpose = Purpose::Reference});
    });
}

void GameOpener::chooseProblems()
{
    chooseFile(Purpose::Problems,
               [this](const QString& path) { load({.path = path, .purpose = Purpose::Problems}); });
}

void GameOpener::presentProblems(const SetOpening& opening)
{
    if (opening.problems > 0)
        m_navigator.go(LearnRoute{opening.game, LearnRoute::Tab::Problems});
    const auto news = [opening] {
        constexpr std::size_t mostNamed = 5;
        if (opening.error)
            return tr("%1: %2").arg(opening.fileName, Messages::readError(*opening.error));
        QStringList lines{
            tr("%Ln problem(s) opened from %1", nullptr, opening.problems).arg(opening.fileName)};
        if (!opening.bad.empty())
            lines << tr("Skipped %Ln problem(s):", nullptr, static_cast<int>(opening.bad.size()));
        for (const BadProblem& bad :
             std::span(opening.bad).first(std::min(mostNamed, opening.bad.size())))
            lines << ProblemMessages::fault(bad);
        if (opening.bad.size() > mostNamed)
            lines << tr("“banmen-cli problems check” names them all.");
        return lines.join(u'\n');
    };
    tell(news, opening.warnings, opening.error || !opening.bad.empty());
}

void GameOpener::open(const QString& path, const ReadOptions& options)
{
    load({path, options});
}

void GameOpener::open(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (urls.value(0).isLocalFile()) {
        if (urls.size() == 1)
            open(urls.front().toLocalFile());
        else
            tell([] { return tr("Only one file can be opened at a time"); }, {}, true);
        return;
    }

    m_loading.cancel();
    m_request = {{}, {.current = m_navigator.current().variant(), .encoding = "UTF-8"}};
    Loaded loaded{GameFile::fromBytes(data.text().toUtf8(), m_request.options)};
    if (loaded.file.gameCount() == 1)
        loaded.chosen = loaded.file.read(0);
    const auto* game = loaded.chosen ? std::get_if<Game>(&loaded.chosen->result) : nullptr;
    const bool isBare = game != nullptr && loaded.file.format() == InputFormat::PlainText
                        && game->info() == GameInfo() && game->start().isUsualStart()
                        && game->tree().size() > 0;
    if (m_navigator.current().takePaste({data.text(), !loaded.error(), isBare ? game : nullptr}))
        tell({}, isBare ? loaded.chosen->warnings : Warnings());
    else
        present(loaded);
}

void GameOpener::paste()
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        open(*data);
    else
        open(QMimeData());
}

void GameOpener::import(const QString& path)
{
    load({.path = path, .purpose = Purpose::Import});
}

void GameOpener::import(const GameFile& file)
{
    if (m_importProgress) {
        tell([] { return tr("Another import is still running"); }, {}, true);
        return;
    }
    m_importProgress = makeProgressDialog(m_window, tr("Import"),
                                          tr("Adding the games to History…"), file.gameCount());
    m_importProgress->setObjectName(QStringLiteral("importProgress"));
    connect(m_importProgress, &QProgressDialog::canceled, &m_library, &Library::cancelImport);
    m_library.import(file);
}

void GameOpener::chooseFile(Purpose purpose, const std::function<void(const QString&)>& chosen)
{
    const QString title = purpose == Purpose::Import ? tr("Import games") : tr("Open a game");
    QFileDialog& dialog =
        makeFileDialog(m_window, purpose == Purpose::Problems ? tr("Open problems") : title);
    dialog.setFileMode(QFileDialog::ExistingFile);
    const QStringList suffixes(recordSuffixes.begin(), recordSuffixes.end());
    dialog.setNameFilters(
        {tr("Game records") + QStringLiteral(" (*.%1)").arg(suffixes.join(u" *.")),
         tr("All files") + QStringLiteral(" (*)")});
    connect(&dialog, &QFileDialog::fileSelected, this, chosen);
    dialog.open();
}

void GameOpener::loadWithEncoding(Request request)
{
    auto* dialog = new QInputDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Open with encoding"));
    dialog->setLabelText(tr("The encoding of the file:"));
    dialog->setComboBoxItems({commonEncodings.begin(), commonEncodings.end()});
    dialog->setComboBoxEditable(true);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, request = std::move(request)](const QString& name) mutable {
                request.options.encoding = name.trimmed().toLatin1();
                load(request);
            });
    dialog->open();
}

void GameOpener::load(Request request)
{
    if (looksLikeBook(request.path)) {
        emit bookChosen(request.path);
        return;
    }
    request.options.usualEncoding = usualEncoding(m_languages.language());
    m_request = request;
    m_loading.cancel();
    delete m_loadProgress;
    if (request.purpose == Purpose::Problems) {
        emit problemsChosen(request.path, request.options);
        return;
    }
    m_loadProgress = makeProgressDialog(m_window, tr("Open a game"),
                                        tr("Reading %1…").arg(QFileInfo(request.path).fileName()),
                                        progressSteps);
    connect(&m_loading, &QFutureWatcherBase::progressValueChanged, m_loadProgress,
            &QProgressDialog::setValue);
    connect(m_loadProgress, &QProgressDialog::canceled, &m_loading, &QFutureWatcherBase::cancel);

    std::optional<Game> tree;
    if (request.purpose == Purpose::Merge) {
        tree = m_mergeTarget->game();
        // Moves that name no game or rule take the tree's.
        request.options.current = tree->variant();
        m_isMergeStale = false;
    }
    m_loading.setFuture(QtConcurrent::run([request, tree](QPromise<Loaded>& promise) {
        promise.setProgressRange(0, progressSteps);
        const auto progress = [&](double share) {
            promise.setProgressValue(static_cast<int>(share * progressSteps));
            return !promise.isCanceled();
        };
        Loaded loaded{GameFile::open(request.path, request.options)};
        if (request.purpose == Purpose::Merge || request.purpose == Purpose::Reference)
            loaded.merged = mergeFile(loaded.file, tree, progress);
        else if (loaded.file.gameCount() == 1 && request.purpose == Purpose::Open)
            loaded.chosen = loaded.file.read(0, progress);
        promise.addResult(std::move(loaded));
    }));
}

void GameOpener::presentTree(const MergedFile& merged)
{
    const QString name = QFileInfo(m_request.path).fileName();
    const bool isMerge = m_request.purpose == Purpose::Merge;
    if (isMerge && m_isMergeStale) {
        tell([] { return tr("Nothing was merged, since the tree has changed meanwhile"); }, {},
             true);
        return;
    }
    if (merged.taken > 0 && isMerge)
        m_mergeTarget->replay().replace(*merged.tree);
    else if (merged.taken > 0)
        m_reference->open(*merged.tree, name);

    const auto news = [name, isMerge, taken = merged.taken, leftOut = merged.leftOut,
                       error = merged.firstError] {
        QStringList lines;
        if (taken > 0)
            lines << (isMerge ? tr("Merged %1 into the tree")
                              : tr("%1 is open as a reference, beside any game"))
                         .arg(name);
        if (leftOut > 0)
            lines << tr("Left out %n game(s) with another start, board or rule, or with a fault",
                        nullptr, leftOut);
        if (error)
            lines << tr("%1: %2").arg(name, Messages::readError(*error));
        return lines.join(u'\n');
    };
    tell(news, merged.warnings, merged.leftOut > 0 || merged.firstError);
}

void GameOpener::present(const Loaded& loaded)
{
    if (loaded.merged) {
        presentTree(*loaded.merged);
        return;
    }
    if (m_request.purpose == Purpose::Open && !m_request.path.isEmpty()
        && isProblemSet(loaded.file)) {
        emit problemsChosen(m_request.path, m_request.options);
        return;
    }
    const Warnings warnings = loaded.chosen ? loaded.chosen->warnings : loaded.file.warnings();
    if (const auto error = loaded.error()) {
        tell(
            [name = QFileInfo(m_request.path).fileName(), error] {
                return name.isEmpty() ? Messages::readError(*error)
                                      : tr("%1: %2").arg(name, Messages::readError(*error));
            },
            warnings, true);
        return;
    }

    tell({}, warnings);
    if (m_request.purpose == Purpose::Import)
        import(loaded.file);
    else if (loaded.chosen)
        m_navigator.go(AnalyseRoute{GameOfFile{std::get<Game>(loaded.chosen->result),
                                               QFileInfo(m_request.path).fileName()}});
    else
        offerChoice(loaded.file);
}

void GameOpener::offerChoice(const GameFile& file)
{
    auto* chooser = new GameChooser(file, QFileInfo(m_request.path).fileName(), &m_window);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &GameChooser::gameChosen, this, [this, file](int index) {
        present({file, file.read(index)});
    });
    connect(chooser, &GameChooser::joinRequested, this, [this, file] {
        const GameFile joined = file.joined().value();
        present({joined, joined.read(0)});
    });
    connect(chooser, &GameChooser::importRequested, this, [this, file] { import(file); });
    chooser->open();
}

void GameOpener::tell(const Messenger::Message& news, const Warnings& warnings, bool isFault)
{
    if (!isFault && warnings.all().empty()) {
        m_messenger.clear();
        if (news)
            m_messenger.tell(news);
        return;
    }
    const auto words = [news, warnings] {
        QStringList lines = news ? QStringList(news()) : QStringList();
        for (const ReadWarning& warning : warnings.all())
            lines << Messages::warning(warning);
        return lines.join(u'\n');
    };
    const bool mayReopen = !m_request.path.isEmpty()
                           && std::ranges::any_of(warnings.all(), &ReadWarning::isAboutEncoding);
    m_messenger.warn(words, mayReopen ? m_reopenAction : nullptr);
}

void GameOpener::endImport(const ImportProgress& progress)
{
    delete m_importProgress;
    tell(
        [progress] {
            const QString summary = Messages::importSummary(progress);
            return progress.firstError ? summary + u'\n' + Messages::readError(*progress.firstError)
                                       : summary;
        },
        progress.warnings, progress.firstError || progress.done() < progress.total);
}

} // namespace banmen
