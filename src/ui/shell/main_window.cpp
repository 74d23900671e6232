#include "ui/shell/main_window.h"

#include "play/new_games.h"
#include "study/preparation.h"
#include "text/messages.h"
#include "ui/analyse/analyse_page.h"
#include "ui/history/history_page.h"
#include "ui/home/home_page.h"
#include "ui/learn/drill_page.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/names_dialog.h"
#include "ui/page/route_request.h"
#include "ui/parts/book_opener.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/game_saver.h"
#include "ui/play/play_page.h"
#include "ui/settings/engines_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/shell/backup_actions.h"
#include "ui/shell/input_guard.h"
#include "ui/shell/page_menus.h"
#include "ui/shell/rules_dialog.h"
#include "ui/shell/shortcuts_dialog.h"
#include "ui/style/icons.h"
#include "ui/widgets/form.h"
#include "ui_main_window.h"

#include <QDragEnterEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace banmen {
namespace {

constexpr QLatin1String geometryKey("window/geometry");

} // namespace

MainWindow::MainWindow(LanguageSwitch& languages)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_languages(languages)
{
    setUpForm(*m_ui, this, [this] {
        showPlace();
        showNames();
    });
    inkIcons(*this);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(20, 50)));
    languages.fillMenu(m_ui->languageMenu);

    m_guard = std::make_unique<InputGuard>(*this);
    m_messenger = std::make_unique<Messenger>(*this, *m_ui->warningBar);
    m_navigator = std::make_unique<Navigator>(
        *m_ui->pages, [this](const Route& route) { return makePage(route); });
    m_opener = std::make_unique<GameOpener>(m_session.library(), *m_navigator, *m_messenger,
                                            languages, *this);
    m_books = std::make_unique<BookOpener>(m_session.values(), *m_messenger, *this);
    connect(m_opener.get(), &GameOpener::bookChosen, m_books.get(), &BookOpener::import);
    m_session.controller().live().setPreparedMoves(
        [this](const Game& game) { return preparedReplies(m_school.record(), game); });
    m_saver = std::make_unique<GameSaver>(*m_messenger, languages, *this);
    m_backups =
        std::make_unique<BackupActions>(m_session.library(), *m_opener, *m_messenger, *m_ui, *this);
    m_menus = std::make_unique<PageMenus>(
        std::array<PageMenus::Slot, 3>{{{m_ui->fileMenu, m_ui->importAction},
                                        {m_ui->gameMenu, m_ui->pasteAction},
                                        {m_ui->viewMenu, m_ui->settingsAction}}});
    connectPlaces();
    connectGames();
    connectSettings();
    connectHelp();
    m_navigator->go(HomeRoute());
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which would otherwise go first.
    m_guard.reset();
    qDeleteAll(findChildren<QDialog*>(QString(), Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::openFile(const QString& path, const ReadOptions& options)
{
    m_opener->open(path, options);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::customEvent(QEvent* event)
{
    if (const auto* request = dynamic_cast<RouteRequest*>(event))
        m_navigator->go(request->route());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Outside dialogs, Qt leaves buttons to the space bar.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    event->setAccepted(button != nullptr
                       && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter));
    if (!event->isAccepted())
        return;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent space(type, Qt::Key_Space, Qt::NoModifier);
        QCoreApplication::sendEvent(button, &space);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Only ever a copy: agreeing to a move would have the source delete the file.
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_opener->open(*event->mimeData());
}

PageContext MainWindow::context()
{
    return {*m_navigator, m_session, m_school, m_preferences, *m_messenger,
            *m_opener,    *m_books,  *m_saver, m_sounds,      *m_ui->enginesAction};
}

Page* MainWindow::makePage(const Route& route)
{
    if (std::holds_alternative<PlayRoute>(route))
        return new PlayPage(context());
    if (std::holds_alternative<LearnRoute>(route))
        return new LearnPage(context());
    if (std::holds_alternative<DrillRoute>(route))
        return new DrillPage(context());
    if (std::holds_alternative<AnalyseRoute>(route))
        return new AnalysePage(context());
    if (std::holds_alternative<HistoryRoute>(route))
        return new HistoryPage(context());
    return new HomePage(context());
}

void MainWindow::connectPlaces()
{
    m_school.follow(m_session);
    const auto leadTo = [this](const QAction* action, const auto& route) {
        connect(action, &QAction::triggered, this,
                [this, route] { m_navigator->go(route(m_navigator->current())); });
    };
    leadTo(m_ui->homeAction, [](const Page&) { return HomeRoute(); });
    leadTo(m_ui->playAction, [](const Page&) { return PlayRoute(); });
    leadTo(m_ui->learnAction, [](const Page& from) { return LearnRoute{from.variant().game}; });
    leadTo(m_ui->analyseAction, [](const Page&) { return AnalyseRoute(); });
    leadTo(m_ui->historyAction, [](const Page&) { return HistoryRoute(); });
    using Tab = LearnRoute::Tab;
    for (const auto& [action, tab] : {std::pair(m_ui->courseAction, Tab::Course),
                                      {m_ui->puzzlesAction, Tab::Puzzles},
                                      {m_ui->repertoireAction, Tab::Repertoire},
                                      {m_ui->progressAction, Tab::Progress}})
        leadTo(action, [wanted = tab](const Page& from) {
            return LearnRoute{from.variant().game, wanted};
        });
    leadTo(m_ui->practiceAction, [](const Page& from) {
        return DrillRoute{{DrillRequest::Kind::Practice, from.variant().game}};
    });
    leadTo(m_ui->lessonsAction, [](const Page& from) {
        return DrillRoute{{DrillRequest::Kind::HowToPlay, from.variant().game}};
    });
    leadTo(m_ui->editorAction, [](const Page& from) {
        return AnalyseRoute{from.subject(), AnalyseRoute::Tool::SetUp};
    });

    m_ui->rail->setPlaces({m_ui->homeAction, m_ui->playAction, m_ui->learnAction,
                           m_ui->analyseAction, m_ui->historyAction});
    m_ui->goBackAction->setShortcuts({m_ui->goBackAction->shortcut(), QKeySequence(Qt::Key_Back)});
    connect(m_ui->goBackAction, &QAction::triggered, m_navigator.get(), &Navigator::back);
    connect(m_guard.get(), &InputGuard::backRequested, m_navigator.get(), &Navigator::back);
    connect(m_navigator.get(), &Navigator::moved, this, &MainWindow::showPlace);
    connect(&m_session, &Session::gameOpened, this, [this] { m_navigator->go(PlayRoute()); });
}

void MainWindow::connectGames()
{
    const auto on = [this](const QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(m_ui->newAction, [this] {
        const Page& page = m_navigator->current();
        if (page.shownGame() == &m_session.controller().game())
            playAgain(m_session);
        else
            playAsLastTime(m_session, page.variant().game);
    });
    on(m_ui->openAction, [this] { m_opener->chooseToOpen(); });
    on(m_ui->openWithEncodingAction, [this] { m_opener->chooseToOpenWithEncoding(); });
    on(m_ui->importAction, [this] { m_opener->chooseToImport(); });
    on(m_ui->pasteAction, [this] { m_opener->paste(); });
    on(m_ui->rescueAction, [this] {
        const Game* shown = m_navigator->current().shownGame();
        m_saver->saveRecord(shown ? *shown : m_session.controller().game());
    });
    on(m_ui->quitAction, [this] { close(); });
    connect(&m_school, &School::linesAdded, this, [this](int count) {
        m_messenger->tell([count] {
            return count > 0 ? tr("Added %n line(s) to your repertoire", nullptr, count)
                             : tr("Your repertoire has all of these moves already");
        });
    });
}

void MainWindow::connectSettings()
{
    m_preferences.widenWithText(m_ui->rail);
    const auto fitText = [this, usual = minimumSize()] {
        const QSize wanted(scaledWithText(usual.width()), scaledWithText(usual.height()));
        setMinimumSize(wanted.boundedTo(screen()->availableSize()).expandedTo(usual));
    };
    fitText();
    connect(&m_preferences, &Preferences::changed, this, fitText);
    m_ui->rail->setFoot(m_ui->ownNamesAction, m_ui->languageMenu, m_ui->settingsAction);
    connect(m_ui->ownNamesAction, &QAction::triggered, this,
            [this] { NamesDialog::ask(m_session.library(), m_school, this); });
    connect(m_ui->settingsAction, &QAction::triggered, this,
            [this] { (new SettingsDialog(context(), this))->open(); });
    connect(m_ui->enginesAction, &QAction::triggered, this,
            [this] { (new EnginesDialog(this))->open(); });
    connect(&m_school, &School::changed, this, &MainWindow::showNames);
    showNames();

    m_preferences.bind(Preferences::Switch::Sound, m_ui->soundAction);
    m_ui->soundAction->setVisible(m_sounds.isAvailable());
    m_sounds.setMuted(!m_ui->soundAction->isChecked());
    connect(m_ui->soundAction, &QAction::toggled, this,
            [this](bool on) { m_sounds.setMuted(!on); });
    connect(
        &m_session, &Session::gameOpened, this, [this] { m_sounds.prepare(); },
        Qt::QueuedConnection);
}

void MainWindow::connectHelp()
{
    connect(m_ui->rulesAction, &QAction::triggered, this, &MainWindow::showRules);
    connect(m_ui->shortcutsAction, &QAction::triggered, this, &MainWindow::showShortcuts);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
}

void MainWindow::showPlace()
{
    const Page& page = m_navigator->current();
    const Route route = page.route();
    m_ui->rail->showPlace(route);
    m_ui->goBackAction->setEnabled(m_navigator->canGoBack());
    m_menus->showActionsOf(page);
    const QString product = QStringLiteral("Banmen");
    const bool isPlaying = std::holds_alternative<PlayRoute>(route) && page.shownGame() != nullptr;
    setWindowTitle(isPlaying
                       ? QStringLiteral("%1 – %2").arg(Messages::name(page.variant()), product)
                       : product);
}

void MainWindow::showNames()
{
    m_ui->rail->showNames(m_school.record().ownNames.value(0),
                          m_languages.language().ownName.toString());
}

void MainWindow::showRules()
{
    if (!m_rules) {
        m_rules = new RulesDialog(this);
        connect(m_rules, &RulesDialog::lessonsRequested, this, [this](GameKind game) {
            m_navigator->go(DrillRoute{{DrillRequest::Kind::HowToPlay, game}});
        });
    }
    m_rules->setGame(m_navigator->current().variant().game);
    m_rules->show();
    m_rules->raise();
}

void MainWindow::showShortcuts()
{
    if (!m_shortcuts) {
        // Between them, they have every shortcut that is not the window's.
        for (const Route& route : {Route(PlayRoute()), Route(AnalyseRoute())})
            m_navigator->pageFor(route);
        m_shortcuts = new ShortcutsDialog(this);
    }
    m_shortcuts->show();
    m_shortcuts->raise();
}

void MainWindow::showAbout()
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("About Banmen"),
        tr("Banmen %1 plays Othello and Gomoku.\n\nIt is free software under the MIT "
           "licence. Othello is a trademark of its owner.")
            .arg(QCoreApplication::applicationVersion()),
        QMessageBox::Close, this);
    box->setIconPixmap(windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace banmen
