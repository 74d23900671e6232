#include "ui/shell/main_window.h"

#include "library/player_settings.h"
#include "play/new_games.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "ui/help/about_dialog.h"
#include "ui/help/manual_dialog.h"
#include "ui/help/rules_dialog.h"
#include "ui/help/shortcuts_dialog.h"
#include "ui/learn/names_dialog.h"
#include "ui/page/route_request.h"
#include "ui/parts/book_opener.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/game_saver.h"
#include "ui/settings/engines_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/shell/input_guard.h"
#include "ui/shell/players_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/language_switch.h"
#include "ui/widgets/form.h"
#include "ui/widgets/messenger.h"
#include "ui_main_window.h"

#include <QDragEnterEvent>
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
    m_saver = std::make_unique<GameSaver>(*m_messenger, languages, *this);

    connectPlaces();
    connectGames();
    connectPlayers();
    connectSettings();
    connectHelp();
    seat(PlayerSettings::chosen());
    showNames();
}

MainWindow::~MainWindow()
{
    m_guard.reset();
    m_desk.reset();
    delete centralWidget();
}

void MainWindow::openFile(const QString& path, const ReadOptions& options)
{
    m_desk->opener().open(path, options);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::customEvent(QEvent* event)
{
    if (const auto* request = dynamic_cast<RouteRequest*>(event))
        navigator().go(request->route());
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
    m_desk->opener().open(*event->mimeData());
}

void MainWindow::seat(ProfileId player)
{
    m_desk = std::make_unique<Desk>(
        Desk::Room{*this, *m_ui, m_languages, m_preferences, *m_messenger, *m_saver, m_sounds},
        player);
    connect(&navigator(), &Navigator::moved, this, &MainWindow::showPlace);
    connect(&school(), &School::changed, this, &MainWindow::showNames);
    connect(&m_desk->roster(), &Roster::changed, this, &MainWindow::showNames);
    connect(
        &m_desk->roster(), &Roster::displaced, this,
        [this](ProfileId successor) {
            const std::vector<Profile> present = m_desk->roster().present();
            const auto next = std::ranges::find(present, successor, &Profile::id);
            if (next == present.end())
                return;
            // A warning, such as the summary of a restore, has yet to be read.
            seatInstead(successor);
            m_messenger->tell(
                [who = *next] { return tr("%1 is playing now").arg(ProblemMessages::name(who)); });
        },
        Qt::QueuedConnection);
    navigator().go(HomeRoute());
}

void MainWindow::switchTo(ProfileId player)
{
    if (player == m_desk->roster().current().id) {
        showNames();
        return;
    }
    if (m_desk->isBusy()) {
        m_messenger->tell([] { return tr("Wait for the import to end, or cancel it"); });
        return;
    }
    m_messenger->clear();
    seatInstead(player);
}

void MainWindow::seatInstead(ProfileId player)
{
    m_desk.reset();
    QCoreApplication::removePostedEvents(this, QEvent::User);
    m_ui->problemBar->hide();
    PlayerSettings::choose(player);
    PlayerSettings::remember(player);
    m_languages.followPlayer();
    m_preferences.setOrientation(0);
    seat(player);
}

void MainWindow::connectPlayers()
{
    // Queued, since whatever asks for the switch goes with the desk.
    connect(m_ui->rail, &Rail::playerChosen, this, &MainWindow::switchTo, Qt::QueuedConnection);
    connect(m_ui->rail, &Rail::playersWanted, this, [this] { m_desk->roster().reload(); });
    connect(m_ui->playersAction, &QAction::triggered, this, [this] {
        // The rail has shown a player alone under that name.
        Roster& roster = m_desk->roster();
        if (const QStringList& names = school().record().ownNames;
            roster.all().size() == 1 && roster.current().name.isEmpty() && !names.isEmpty())
            roster.rename(roster.current().id, names.front().left(Profile::longestName));
        auto* dialog = new PlayersDialog(roster, this);
        connect(dialog, &PlayersDialog::playerChosen, this, &MainWindow::switchTo,
                Qt::QueuedConnection);
        dialog->open();
    });
    connect(m_ui->ownNamesAction, &QAction::triggered, this,
            [this] { NamesDialog::ask(session().library(), school(), this); });
}

void MainWindow::connectPlaces()
{
    const auto leadTo = [this](const QAction* action, const auto& route) {
        connect(action, &QAction::triggered, this,
                [this, route] { navigator().go(route(navigator().current())); });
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
    connect(m_ui->goBackAction, &QAction::triggered, this, [this] { navigator().back(); });
    connect(m_guard.get(), &InputGuard::backRequested, this, [this] { navigator().back(); });
}

void MainWindow::connectGames()
{
    const auto on = [this](const QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(m_ui->newAction, [this] {
        const Page& page = navigator().current();
        if (page.shownGame() == &session().controller().game())
            playAgain(session());
        else
            playAsLastTime(session(), page.variant().game);
    });
    on(m_ui->openAction, [this] { m_desk->opener().chooseToOpen(); });
    on(m_ui->openWithEncodingAction, [this] { m_desk->opener().chooseToOpenWithEncoding(); });
    on(m_ui->importAction, [this] { m_desk->opener().chooseToImport(); });
    on(m_ui->pasteAction, [this] { m_desk->opener().paste(); });
    on(m_ui->rescueAction, [this] {
        const Game* shown = navigator().current().shownGame();
        m_saver->saveRecord(shown ? *shown : session().controller().game());
    });
    on(m_ui->quitAction, [this] { close(); });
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
    m_ui->rail->setFoot({m_ui->playersAction, m_ui->ownNamesAction}, m_ui->languageMenu,
                        m_ui->settingsAction);
    connect(m_ui->settingsAction, &QAction::triggered, this,
            [this] { (new SettingsDialog(m_desk->context(), this))->open(); });
    connect(m_ui->enginesAction, &QAction::triggered, this,
            [this] { (new EnginesDialog(this))->open(); });

    m_preferences.bind(Preferences::Switch::Sound, m_ui->soundAction);
    m_ui->soundAction->setVisible(m_sounds.isAvailable());
    m_sounds.setMuted(!m_ui->soundAction->isChecked());
    connect(m_ui->soundAction, &QAction::toggled, this,
            [this](bool on) { m_sounds.setMuted(!on); });
}

void MainWindow::connectHelp()
{
    connect(m_ui->rulesAction, &QAction::triggered, this, &MainWindow::showRules);
    connect(m_ui->shortcutsAction, &QAction::triggered, this, &MainWindow::showShortcuts);
    connect(m_ui->manualAction, &QAction::triggered, this, &MainWindow::showManual);
    connect(m_ui->aboutAction, &QAction::triggered, this,
            [this] { (new AboutDialog(this))->open(); });
}

void MainWindow::showPlace()
{
    const Page& page = navigator().current();
    const Route route = page.route();
    m_ui->rail->showPlace(route);
    m_ui->goBackAction->setEnabled(navigator().canGoBack());
    m_desk->menus().showActionsOf(page);
    const QString product = QStringLiteral("Banmen");
    const bool isPlaying = std::holds_alternative<PlayRoute>(route) && page.shownGame() != nullptr;
    setWindowTitle(isPlaying
                       ? QStringLiteral("%1 – %2").arg(Messages::name(page.variant()), product)
                       : product);
}

void MainWindow::showNames()
{
    const Roster& roster = m_desk->roster();
    m_ui->rail->showPlayers(roster.current(), roster.present(),
                            school().record().ownNames.value(0));
    m_ui->rail->showLanguage(m_languages.language().ownName.toString());
}

void MainWindow::showRules()
{
    if (!m_rules) {
        m_rules = new RulesDialog(this);
        connect(m_rules, &RulesDialog::lessonsRequested, this, [this](GameKind game) {
            navigator().go(DrillRoute{{DrillRequest::Kind::HowToPlay, game}});
        });
    }
    m_rules->setGame(navigator().current().variant().game);
    m_rules->show();
    m_rules->raise();
}

void MainWindow::showShortcuts()
{
    if (!m_shortcuts) {
        // Between them, they have every shortcut that is not the window's.
        for (const Route& route : {Route(PlayRoute()), Route(AnalyseRoute())})
            navigator().pageFor(route);
        m_shortcuts = new ShortcutsDialog(this);
    }
    m_shortcuts->show();
    m_shortcuts->raise();
}

void MainWindow::showManual()
{
    if (!m_manual)
        m_manual = new ManualDialog(m_languages.language(), this);
    m_manual->show();
    m_manual->raise();
}

} // namespace banmen
