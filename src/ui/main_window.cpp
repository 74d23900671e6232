#include "ui/main_window.h"

#include "controller/messages.h"
#include "formats/game_file.h"
#include "ui/game_actions.h"
#include "ui/game_page.h"
#include "ui/rules_dialog.h"
#include "ui/start_page.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QMessageBox>
#include <QSettings>

namespace banmen {

MainWindow::MainWindow(LanguageSwitch& languages)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_startPage(new StartPage(languages)),
      m_gamePage(new GamePage(m_controller))
{
    m_ui->setupUi(this);
    m_ui->pages->addWidget(m_startPage);
    m_ui->pages->addWidget(m_gamePage);
    m_actions = std::make_unique<GameActions>(*m_ui, m_controller, m_gamePage->scene());
    languages.fillMenu(m_ui->languageMenu);

    connect(m_startPage, &StartPage::playRequested, this, &MainWindow::playNewGame);
    connect(m_startPage, &StartPage::rulesRequested, this, &MainWindow::showRules);
    connect(m_startPage, &StartPage::quitRequested, this, &QWidget::close);
    connect(m_gamePage, &GamePage::playAgainRequested, this, &MainWindow::playNewGame);
    connect(m_ui->newAction, &QAction::triggered, this, &MainWindow::playNewGame);
    connect(m_ui->homeAction, &QAction::triggered, this, [this] { showPage(m_startPage); });
    connect(m_ui->pasteAction, &QAction::triggered, this, &MainWindow::paste);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->rulesAction, &QAction::triggered, this, &MainWindow::showRules);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    showPage(m_startPage);
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::playAgainstCpu(GameKind game)
{
    GameSetup setup = GameSetup::load(QSettings(), game);
    setup.opponent = Opponent::Cpu;
    play(setup.newGame());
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

void MainWindow::showPage(QWidget* page)
{
    m_ui->pages->setCurrentWidget(page);
    m_ui->toolBar->setVisible(isOnGamePage());
    m_ui->pasteAction->setEnabled(isOnGamePage());
    m_actions->setActive(isOnGamePage());
    if (!isOnGamePage())
        m_controller.setPaused(true);
    page->setFocus();
    showTitle();
}

void MainWindow::play(Game game)
{
    m_controller.setGame(std::move(game));
    showPage(m_gamePage);
}

void MainWindow::playNewGame()
{
    if (!isOnGamePage()) {
        play(m_startPage->setup().newGame());
        return;
    }
    Game again(m_controller.game().start());
    again.info().players = m_controller.game().info().players;
    play(again);
}

void MainWindow::paste()
{
    const Game& current = m_controller.game();
    const GameFile file = GameFile::fromBytes(QGuiApplication::clipboard()->text().toUtf8(),
                                              {.current = current.variant()});
    ReadResult result = file.error() ? ReadResult(*file.error()) : file.game(0);
    if (auto* game = std::get_if<Game>(&result)) {
        game->info().players = current.info().players;
        play(std::move(*game));
    } else {
        m_controller.setNotice(std::get<ReadError>(result));
    }
}

void MainWindow::showRules()
{
    if (!m_rules)
        m_rules = new RulesDialog(this);
    m_rules->setGame(
        (isOnGamePage() ? m_controller.game().variant() : m_startPage->setup().variant).game);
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

void MainWindow::showTitle()
{
    const QString product = QStringLiteral("Banmen");
    setWindowTitle(isOnGamePage() ? QStringLiteral("%1 – %2").arg(
                       Messages::name(m_controller.game().variant()), product)
                                  : product);
}

bool MainWindow::isOnGamePage() const
{
    return m_ui->pages->currentWidget() == m_gamePage;
}

} // namespace banmen
