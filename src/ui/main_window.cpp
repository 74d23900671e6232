#include "ui/main_window.h"

#include "controller/messages.h"
#include "formats/sgf.h"
#include "ui/game_actions.h"
#include "ui/game_opener.h"
#include "ui/game_page.h"
#include "ui/game_saver.h"
#include "ui/history_page.h"
#include "ui/practice_page.h"
#include "ui/review_page.h"
#include "ui/rules_dialog.h"
#include "ui/start_page.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

namespace banmen {

MainWindow::MainWindow(LanguageSwitch& languages) : m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    m_startPage = new StartPage(languages, m_ui->pages);
    m_ui->pages->addWidget(m_startPage);
    m_actions = std::make_unique<GameActions>(*m_ui, m_session.controller());
    m_opener = std::make_unique<GameOpener>(m_session, *m_ui->newsBar, *this);
    m_saver = std::make_unique<GameSaver>(*m_ui->newsBar, *this);
    languages.fillMenu(m_ui->languageMenu);

    connectPages();
    connectFileActions();
    connect(m_ui->rulesAction, &QAction::triggered, this, &MainWindow::showRules);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    showPage(m_startPage);
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which would otherwise go first.
    delete centralWidget();
}

void MainWindow::playAgainstCpu(GameKind game)
{
    GameSetup setup = GameSetup::load(QSettings(), game);
    setup.opponent = Opponent::Cpu;
    m_session.play(setup.newGame());
}

void MainWindow::openFile(const QString& path, const ReadOptions& options)
{
    m_opener->open(path, options);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showTitle();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_actions->explainDisabledShortcut(*event));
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
    openData(event->mimeData());
}

void MainWindow::connectPages()
{
    const auto showHistory = [this] { showPage(historyPage()); };
    connect(m_startPage, &StartPage::playRequested, this, &MainWindow::playNewGame);
    connect(m_startPage, &StartPage::continueRequested, &m_session, &Session::resume);
    connect(m_startPage, &StartPage::historyRequested, this, showHistory);
    connect(m_startPage, &StartPage::practiceRequested, m_ui->practiceAction, &QAction::trigger);
    connect(m_startPage, &StartPage::rulesRequested, this, &MainWindow::showRules);
    connect(m_startPage, &StartPage::quitRequested, this, &QWidget::close);

    connect(m_ui->newAction, &QAction::triggered, this, &MainWindow::playNewGame);
    connect(m_ui->homeAction, &QAction::triggered, this, [this] { showPage(m_startPage); });
    connect(m_ui->historyAction, &QAction::triggered, this, showHistory);
    connect(m_ui->reviewAction, &QAction::triggered, this,
            [this] { review(m_session.controller().game(), m_session.currentId()); });
    connect(m_ui->practiceAction, &QAction::triggered, this, [this] {
        practicePage()->drill().startPractice();
        showPage(practicePage());
    });
    connect(m_ui->backAction, &QAction::triggered, &m_session, &Session::resume);
    connect(m_ui->playOnAction, &QAction::triggered, this,
            [this] { m_session.playOn(setupOfCurrentGame().level); });

    connect(&m_session, &Session::gameOpened, this, [this] { showPage(gamePage()); });
    connect(&m_session.controller(), &GameController::gameReplaced, this,
            [this] { m_session.controller().setThinkingTime(setupOfCurrentGame().thinkingTime); });
    connect(&m_session, &Session::gameInProgressChanged, this, &MainWindow::showGameInProgress);
    connect(&m_session.library(), &Library::problemChanged, this, &MainWindow::showLibraryProblem);
}

void MainWindow::connectFileActions()
{
    const GameController& controller = m_session.controller();
    connect(m_ui->openAction, &QAction::triggered, m_opener.get(), &GameOpener::chooseFileToOpen);
    connect(m_ui->importAction, &QAction::triggered, m_opener.get(),
            &GameOpener::chooseFileToImport);
    connect(m_ui->pasteAction, &QAction::triggered, this,
            [this] { openData(QGuiApplication::clipboard()->mimeData()); });
    connect(m_ui->saveAction, &QAction::triggered, this,
            [&] { m_saver->saveRecord(controller.game()); });
    connect(m_ui->pictureAction, &QAction::triggered, this,
            [&] { m_saver->savePicture(controller.game(), m_actions->markOptions()); });
    connect(m_ui->keepAction, &QAction::triggered, this, [&] {
        m_opener->import(
            GameFile::fromBytes(QByteArray::fromStdString(sgfText(controller.game()))));
    });
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    m_ui->problemBar->offer(m_ui->saveAction);
}

GamePage* MainWindow::gamePage()
{
    if (m_gamePage)
        return m_gamePage;
    m_gamePage = new GamePage(m_session, m_ui->pages);
    m_ui->pages->addWidget(m_gamePage);
    m_actions->attach(*m_gamePage);
    connect(m_gamePage, &GamePage::playAgainRequested, this, &MainWindow::playNewGame);
    connect(m_gamePage, &GamePage::reviewRequested, m_ui->reviewAction, &QAction::trigger);
    connect(m_gamePage, &GamePage::gamesRequested, this, [this](const PositionFilter& position) {
        historyPage()->filterByPosition(position);
        showPage(historyPage());
    });
    return m_gamePage;
}

HistoryPage* MainWindow::historyPage()
{
    if (m_historyPage)
        return m_historyPage;
    m_historyPage = new HistoryPage(m_session, m_ui->pages);
    m_ui->pages->addWidget(m_historyPage);
    connect(m_historyPage, &HistoryPage::reviewRequested, this, [this](GameId id) {
        m_session.library().ask([id](Database& database) { return loadGame(database, id); }, this,
                                [this](const std::optional<StoredGame>& stored) {
                                    if (stored)
                                        review(stored->game, stored->key.id);
                                });
    });
    return m_historyPage;
}

ReviewPage* MainWindow::reviewPage()
{
    if (m_reviewPage)
        return m_reviewPage;
    m_reviewPage = new ReviewPage(m_session.library(), m_ui->pages);
    m_ui->pages->addWidget(m_reviewPage);
    connect(m_reviewPage, &ReviewPage::retryRequested, this,
            [this](const std::vector<Exercise>& exercises) {
                practicePage()->drill().start(exercises);
                showPage(practicePage());
            });
    return m_reviewPage;
}

PracticePage* MainWindow::practicePage()
{
    if (m_practicePage)
        return m_practicePage;
    m_practicePage = new PracticePage(m_session.library(), m_ui->pages);
    m_ui->pages->addWidget(m_practicePage);
    connect(m_practicePage, &PracticePage::finished, this, [this] {
        showPage(m_practicePage->drill().isPractice() ? static_cast<QWidget*>(m_startPage)
                                                      : reviewPage());
    });
    return m_practicePage;
}

GameSetup MainWindow::setupOfCurrentGame()
{
    return GameSetup::load(QSettings(), m_session.controller().game().variant().game);
}

bool MainWindow::isOnGamePage() const
{
    return m_gamePage != nullptr && m_ui->pages->currentWidget() == m_gamePage;
}

void MainWindow::showPage(QWidget* page)
{
    m_ui->pages->setCurrentWidget(page);
    if (!isOnGamePage())
        m_session.rest();
    // Play comes first.
    if (m_reviewPage && page != m_reviewPage)
        m_reviewPage->controller().cancel();
    m_actions->setActive(isOnGamePage());

    QList<QAction*> tools;
    if (page == m_historyPage)
        tools = {m_ui->homeAction, m_ui->backAction, m_ui->openAction, m_ui->importAction};
    else if (page == m_reviewPage || page == m_practicePage)
        tools = {m_ui->homeAction, m_ui->historyAction, m_ui->backAction, m_ui->practiceAction};
    else if (isOnGamePage() && m_session.controller().isReplaying())
        tools = {m_ui->homeAction, m_ui->historyAction,  m_ui->backAction,  m_ui->playOnAction,
                 m_ui->hintAction, m_ui->explorerAction, m_ui->reviewAction};
    else if (isOnGamePage())
        tools = {m_ui->homeAction, m_ui->historyAction, m_ui->newAction,   m_ui->undoAction,
                 m_ui->redoAction, m_ui->hintAction,    m_ui->pauseAction, m_ui->resignAction};
    m_ui->toolBar->clear();
    m_ui->toolBar->addActions(tools);
    m_ui->toolBar->setVisible(!tools.isEmpty());

    page->setFocus();
    showTitle();
    showGameInProgress();
}

void MainWindow::showTitle()
{
    const QString product = QStringLiteral("Banmen");
    const QString game = Messages::name(m_session.controller().game().variant());
    setWindowTitle(isOnGamePage() ? QStringLiteral("%1 – %2").arg(game, product) : product);
}

void MainWindow::showGameInProgress()
{
    const bool waiting = m_session.gameInProgress() != nullptr
                         && (!isOnGamePage() || m_session.controller().isReplaying());
    m_startPage->setCanContinue(waiting);
    m_ui->backAction->setEnabled(waiting);
}

void MainWindow::showLibraryProblem()
{
    if (const auto problem = m_session.library().problem())
        m_ui->problemBar->showMessage([problem] { return Messages::libraryProblem(*problem); });
    else
        m_ui->problemBar->hide();
}

void MainWindow::playNewGame()
{
    if (!isOnGamePage() || m_session.controller().isReplaying()) {
        m_session.play(m_startPage->setup().newGame());
        return;
    }
    // A start that was pasted or opened is not one to come back to, but a handicap is.
    const Game& current = m_session.controller().game();
    const Position start =
        m_session.isPlayingImportedGame() ? Position(current.variant()) : current.start();
    m_session.play(setupOfCurrentGame().rematch(start, current.info()));
}

void MainWindow::review(const Game& game, GameId id)
{
    reviewPage()->open(game, id);
    showPage(reviewPage());
}

void MainWindow::openData(const QMimeData* offered)
{
    const Game current =
        isOnGamePage() ? m_session.controller().game() : m_startPage->setup().newGame();
    const QMimeData nothing;
    m_opener->open(offered ? *offered : nothing,
                   {current.variant(), current.info().players, isOnGamePage()});
}

void MainWindow::showRules()
{
    if (!m_rules)
        m_rules = new RulesDialog(this);
    m_rules->setGame(
        (isOnGamePage() ? m_session.controller().game().variant() : m_startPage->setup().variant)
            .game);
    m_rules->show();
    m_rules->raise();
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Banmen"),
        tr("Banmen %1 plays Othello and Gomoku.\n\nIt is free software under the MIT "
           "licence. Othello is a trademark of its owner.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace banmen
