#include "ui/play/play_page.h"

#include "play/new_games.h"
#include "text/messages.h"
#include "ui/page/preferences.h"
#include "ui/parts/board_actions.h"
#include "ui/play/coach_panel.h"
#include "ui/play/player_menu.h"
#include "ui/play/status_card.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_play_page.h"

#include <QKeyEvent>

namespace banmen {

PlayPage::PlayPage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::PlayPage>()), m_controller(session().controller())
{
    setUpForm(*m_ui, this, [this] { showGame(); });
    m_actions = std::make_unique<BoardActions>(*this, context, m_controller);
    m_ui->navigationBar->follow(m_controller);
    addPanels();
    connectBoard();
    connectActions();
    connectWaysToAnalyse();
    connect(&m_controller, &GameController::gameChanged, this, &PlayPage::showGame);
    connect(&m_controller, &GameController::statusChanged, this, &PlayPage::showActions);
    connect(&m_controller.live(), &LivePlay::clockTicked, this, &PlayPage::showClocks);
    showGame();
    showActions();
}

PlayPage::~PlayPage() = default;

QList<QAction*> PlayPage::menuActions(Menu menu) const
{
    if (menu != Menu::Game)
        return menu == Menu::File ? m_actions->saving() : m_actions->viewing();
    return QList<QAction*>{
               m_actions->undo(), m_actions->redo(),    m_actions->hint(),  m_ui->pauseAction,
               nullptr,           m_ui->analysisAction, m_ui->reviewAction, nullptr}
           + m_playerMenus + QList<QAction*>{nullptr} + m_actions->copying();
}

const Game* PlayPage::shownGame() const
{
    return session().slot() ? &m_controller.game() : nullptr;
}

Subject PlayPage::subject() const
{
    return shownGame() ? PlayedGame() : Page::subject();
}

void PlayPage::enter(const Route& /*route*/)
{
    session().resume();
    showGame();
    (shownGame() ? static_cast<QWidget*>(m_ui->boardView) : m_ui->startGameButton)->setFocus();
}

void PlayPage::leave()
{
    session().rest();
}

bool PlayPage::takePaste(const Pasted& pasted)
{
    const Game* bare = pasted.bare;
    if (bare == nullptr || bare->outcome() || shownGame() == nullptr)
        return false;
    const Game& game = m_controller.game();
    if (bare->start() != game.start() || bare->moves() != game.moves())
        session().playOnFrom(*bare, m_controller.live().players());
    return true;
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    if (!m_actions->explainDisabledShortcut(*event))
        m_ui->moveBox->takeTyping(*event);
}

void PlayPage::addPanels()
{
    auto* status = new StatusCard(session(), m_ui->navigationBar->autoplay(), m_ui->cardsArea);
    auto* coach = new CoachPanel(m_controller, m_ui->cardsArea);
    m_ui->cardsLayout->addWidget(status);
    m_ui->cardsLayout->addWidget(coach);
    connect(&context().preferences, &Preferences::changed, status, &StatusCard::refresh);
    connect(status, &StatusCard::reviewRequested, m_ui->reviewAction, &QAction::trigger);
    connect(status, &StatusCard::answered, m_ui->boardView, qOverload<>(&QWidget::setFocus));
    connect(coach, &CoachPanel::answered, m_ui->boardView, qOverload<>(&QWidget::setFocus));
    for (const auto& [card, color] :
         {std::pair(m_ui->blackCard, Color::Black), {m_ui->whiteCard, Color::White}}) {
        card->setMenu(new PlayerMenu(m_controller, color, &context().enginesAction, this));
        m_playerMenus << card->menu()->menuAction();
    }
}

void PlayPage::connectBoard()
{
    BoardScene& scene = m_ui->boardView->boardScene();
    context().preferences.style(scene);
    context().preferences.widenWithText(m_ui->sidePanel);
    m_ui->moveBox->attach(*m_ui->boardView);
    connect(&scene, &BoardScene::squareClicked, &m_controller, &GameController::play);
    connect(&m_controller, &GameController::positionChanged, &scene, &BoardScene::showSnapshot);
    connect(&m_controller, &GameController::gameReplaced, &scene, &BoardScene::skipNextAnimation);
    connect(&m_controller, &GameController::gameReplaced, m_ui->moveBox, &QLineEdit::clear);
    connect(m_ui->moveBox, &MoveBox::entered, &m_controller, &GameController::playEntry);
    connect(m_ui->moveList, &MoveListView::moveChosen, &m_controller, &GameController::goTo);
    scene.showSnapshot(m_controller.snapshot());
}

void PlayPage::connectActions()
{
    for (const auto& [button, action] : {std::pair(m_ui->undoButton, m_actions->undo()),
                                         {m_ui->redoButton, m_actions->redo()},
                                         {m_ui->hintButton, m_actions->hint()},
                                         {m_ui->resignButton, m_ui->resignAction},
                                         {m_ui->pauseButton, m_ui->pauseAction}})
        button->setDefaultAction(action);
    bindButton(m_ui->passButton, m_actions->pass());
    bindButton(m_ui->drawButton, m_ui->drawAction);
    connect(m_ui->pauseAction, &QAction::triggered, &m_controller, &GameController::setPaused);
    connect(m_ui->resignAction, &QAction::triggered, &m_controller.live(), &LivePlay::resign);
    connect(m_ui->drawAction, &QAction::triggered, &m_controller.live(), &LivePlay::agreeDraw);
    connect(m_ui->startGameButton, &QPushButton::clicked, this,
            [this] { playAsLastTime(session(), variant().game); });
    connect(m_ui->chooseGameButton, &QPushButton::clicked, this, [this] { go(HomeRoute()); });
    connect(m_ui->coachSwitch, &QAbstractButton::toggled, &m_controller.coach(), &CoachMode::setOn);
    context().preferences.bind(Preferences::Switch::CoachMode, m_ui->coachSwitch);
}

void PlayPage::connectWaysToAnalyse()
{
    using Tool = AnalyseRoute::Tool;
    for (const auto& [action, tool] : {std::pair(m_ui->analysisAction, Tool::Engine),
                                       {m_ui->reviewAction, Tool::Review},
                                       {m_ui->explorerAction, Tool::Openings},
                                       {m_ui->solverAction, Tool::Solver},
                                       {m_ui->treeAction, Tool::Tree}})
        connect(action, &QAction::triggered, this, [this, wanted = tool] {
            go(AnalyseRoute{subject(), wanted});
        });
    connect(&m_controller.live(), &LivePlay::triedAfterEnd, this, [this](Move move) {
        go(AnalyseRoute{PlayedGame(), {}, move});
    });
}

void PlayPage::showGame()
{
    const Game& game = m_controller.game();
    m_ui->gameView->setVisible(shownGame() != nullptr);
    m_ui->emptyView->setVisible(shownGame() == nullptr);
    if (!shownGame())
        m_ui->startGameButton->setText(tr("Play %1").arg(Messages::name(variant().game)));
    m_ui->blackCard->showPlayer(game, Color::Black);
    m_ui->whiteCard->showPlayer(game, Color::White);
    m_ui->moveList->showGame(game, false);
    m_ui->moveBox->showVariant(game.variant());
    showClocks();
}

void PlayPage::showClocks()
{
    constexpr std::chrono::seconds littleTime{10};
    const auto clock = m_controller.live().clock();
    const ByColor<QLabel*> labels(m_ui->blackClock, m_ui->whiteClock);
    for (const Color color : bothColors) {
        labels[color]->setVisible(clock.has_value());
        if (clock) {
            labels[color]->setText(Messages::clock(clock->left[color]));
            setStyleRole(labels[color], clock->left[color] <= littleTime ? "lowClock" : "clock");
        }
    }
}

void PlayPage::showActions()
{
    const Game& game = m_controller.game();
    const LivePlay& live = m_controller.live();
    const bool hasGame = shownGame() != nullptr;
    const int people = static_cast<int>(std::ranges::count_if(
        bothColors, [&](Color color) { return live.players()[color].isPerson(); }));

    m_actions->setAvailable(hasGame);
    for (QAction* menu : std::as_const(m_playerMenus))
        menu->setEnabled(hasGame);
    m_ui->pauseAction->setEnabled(hasGame && !live.hasEnded());
    m_ui->pauseAction->setChecked(live.isPaused());
    m_ui->pauseAction->setVisible(people == 0 || live.clock());
    m_ui->pauseButton->setVisible(m_ui->pauseAction->isVisible());
    m_ui->resignAction->setEnabled(live.resigner().has_value());
    m_ui->drawAction->setEnabled(live.canAgreeDraw());
    m_ui->reviewAction->setEnabled(game.tree().size() > 0 && live.hasEnded());
    m_ui->passButton->setVisible(m_actions->pass()->isVisible());
    m_ui->coachSwitch->setVisible(people == 1);
    m_ui->drawButton->setVisible(people == 2);
}

} // namespace banmen
