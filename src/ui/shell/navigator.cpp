#include "ui/shell/navigator.h"

#include "play/session.h"
#include "ui/history/history_page.h"
#include "ui/play/game_actions.h"
#include "ui/play/game_page.h"
#include "ui/start/start_page.h"
#include "ui/study/editor_page.h"
#include "ui/study/lesson_page.h"
#include "ui/study/practice_page.h"
#include "ui/study/review_page.h"
#include "ui/style/icons.h"
#include "ui_main_window.h"

#include <QSettings>

#include <algorithm>

namespace banmen {

Navigator::Navigator(Ui::MainWindow& ui, Session& session, GameActions& actions,
                     LanguageSwitch& languages)
    : m_ui(ui),
      m_session(session),
      m_actions(actions),
      m_startPage(new StartPage(languages, ui.pages))
{
    add(m_startPage);
    connectStartPage();
    connectActions();
    connectSession();
    show(m_startPage);
}

bool Navigator::isOnGamePage() const
{
    return m_gamePage != nullptr && m_ui.pages->currentWidget() == m_gamePage;
}

Game Navigator::gameAtHand() const
{
    if (isOnGamePage())
        return m_session.controller().game();
    if (m_reviewPage && m_ui.pages->currentWidget() == m_reviewPage)
        return m_reviewPage->controller().game();

    GameSetup setup = m_startPage->setup();
    setup.opening = Opening::Usual;
    return setup.newGame();
}

void Navigator::showLessons(GameKind game)
{
    show(lessonPage());
    lessonPage()->open(game);
}

void Navigator::connectStartPage()
{
    for (const auto& [request, action] : {std::pair(&StartPage::playRequested, m_ui.newAction),
                                          {&StartPage::continueRequested, m_ui.backAction},
                                          {&StartPage::historyRequested, m_ui.historyAction},
                                          {&StartPage::practiceRequested, m_ui.practiceAction},
                                          {&StartPage::rulesRequested, m_ui.rulesAction},
                                          {&StartPage::quitRequested, m_ui.quitAction}})
        connect(m_startPage, request, action, &QAction::trigger);
}

void Navigator::connectActions()
{
    const auto on = [this](const QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(m_ui.newAction, [this] { playNewGame(); });
    on(m_ui.homeAction, [this] { show(m_startPage); });
    on(m_ui.historyAction, [this] { show(historyPage()); });
    on(m_ui.backAction, [this] { m_session.resume(); });
    on(m_ui.playOnAction, [this] { m_session.playOn(setupOfCurrentGame().cpuLevel()); });
    on(m_ui.reviewAction, [this] { review(m_session.controller().game(), m_session.currentId()); });
    on(m_ui.lessonsAction, [this] { showLessons(gameAtHand().variant().game); });
    on(m_ui.practiceAction, [this] {
        practicePage()->drill().startPractice();
        show(practicePage());
    });
    on(m_ui.editorAction, [this] {
        if (m_ui.pages->currentWidget() != editorPage()) {
            m_editorSource = isOnGamePage() ? m_session.currentId() : 0;
            editorPage()->open(gameAtHand().position());
        }
        show(editorPage());
    });
}

void Navigator::connectSession()
{
    connect(&m_session, &Session::gameOpened, this, [this] { show(gamePage()); });
    connect(&m_session, &Session::gameInProgressChanged, this, &Navigator::showGameInProgress);
    connect(&m_session.controller(), &GameController::gameReplaced, this, [this] {
        m_session.controller().live().setThinkingTime(setupOfCurrentGame().thinkingTime);
    });
    connect(&m_session.ratings(), &Ratings::changed, this, [this] {
        for (const GameKind game : allGames)
            m_startPage->setMatchedLevel(game, m_session.ratings().current(game).evenLevel());
    });
}

GamePage* Navigator::gamePage()
{
    if (m_gamePage)
        return m_gamePage;

    m_gamePage = new GamePage(m_session, m_ui.pages);
    add(m_gamePage);
    m_actions.attach(*m_gamePage);
    connect(m_gamePage, &GamePage::playAgainRequested, this, &Navigator::playNewGame);
    connect(m_gamePage, &GamePage::reviewRequested, m_ui.reviewAction, &QAction::trigger);
    connect(m_gamePage, &GamePage::gamesRequested, this, [this](const PositionFilter& position) {
        historyPage()->filterByPosition(position);
        show(historyPage());
    });
    return m_gamePage;
}

HistoryPage* Navigator::historyPage()
{
    if (m_historyPage)
        return m_historyPage;

    m_historyPage = new HistoryPage(m_session, m_ui.pages);
    add(m_historyPage);
    connect(m_historyPage, &HistoryPage::reviewRequested, this, [this](GameId id) {
        m_session.library().ask([id](Database& database) { return loadGame(database, id); }, this,
                                [this](const std::optional<StoredGame>& stored) {
                                    if (stored)
                                        review(stored->game, stored->key.id);
                                });
    });
    return m_historyPage;
}

ReviewPage* Navigator::reviewPage()
{
    if (m_reviewPage)
        return m_reviewPage;

    m_reviewPage = new ReviewPage(m_session.library(), m_ui.pages);
    add(m_reviewPage);
    connect(m_reviewPage, &ReviewPage::retryRequested, this,
            [this](const std::vector<Exercise>& exercises) {
                show(practicePage());
                practicePage()->drill().start(exercises);
            });
    return m_reviewPage;
}

PracticePage* Navigator::practicePage()
{
    if (m_practicePage)
        return m_practicePage;

    m_practicePage = new PracticePage(m_session.library(), m_ui.pages);
    add(m_practicePage);
    connect(m_practicePage, &PracticePage::finished, this, [this] {
        show(m_practicePage->drill().isPractice() ? static_cast<QWidget*>(m_startPage)
                                                  : reviewPage());
    });
    return m_practicePage;
}

EditorPage* Navigator::editorPage()
{
    if (m_editorPage)
        return m_editorPage;

    m_editorPage = new EditorPage(m_ui.pages);
    add(m_editorPage);
    connect(m_editorPage, &EditorPage::playRequested, this, &Navigator::playFrom);
    connect(m_editorPage, &EditorPage::analysisRequested, this, [this](const Position& position) {
        m_session.noteHelpWith(m_editorSource);
        m_session.replay(Game(position));
        m_ui.analysisAction->setChecked(true);
    });
    return m_editorPage;
}

LessonPage* Navigator::lessonPage()
{
    if (m_lessonPage)
        return m_lessonPage;

    m_lessonPage = new LessonPage(m_ui.pages);
    add(m_lessonPage);
    connect(m_lessonPage, &LessonPage::firstGameRequested, this, [this](GameKind game) {
        m_session.play(
            GameSetup{.variant = defaultVariant(game), .level = Level(Level::weakest)}.newGame());
    });
    return m_lessonPage;
}

void Navigator::add(QWidget* page)
{
    inkIcons(*page);
    m_ui.pages->addWidget(page);
    emit pageAdded();
}

void Navigator::show(QWidget* page)
{
    m_ui.pages->setCurrentWidget(page);
    m_actions.setActive(isOnGamePage());
    if (!isOnGamePage())
        m_session.rest();
    // Play comes first.
    if (m_reviewPage && page != m_reviewPage)
        m_reviewPage->controller().cancel();

    const QList<QAction*> tools = toolsOf(page);
    // QList's own comparison of two empty lists can hand memcmp a null pointer.
    if (!std::ranges::equal(tools, m_ui.toolBar->actions())) {
        m_ui.toolBar->clear();
        m_ui.toolBar->addActions(tools);
    }
    m_ui.toolBar->setVisible(!tools.isEmpty());
    page->setFocus();
    showGameInProgress();
    emit pageChanged();
}

QList<QAction*> Navigator::toolsOf(const QWidget* page) const
{
    if (page == m_startPage)
        return {};
    if (page == m_historyPage)
        return {m_ui.homeAction, m_ui.backAction, m_ui.openAction, m_ui.importAction};
    if (page == m_reviewPage || page == m_practicePage)
        return {m_ui.homeAction, m_ui.historyAction, m_ui.newAction, m_ui.backAction,
                m_ui.practiceAction};
    if (page != m_gamePage)
        return {m_ui.homeAction, m_ui.historyAction, m_ui.backAction};
    if (m_session.controller().isReplaying())
        return {m_ui.homeAction,     m_ui.historyAction,  m_ui.backAction,  m_ui.playOnAction,
                m_ui.analysisAction, m_ui.explorerAction, m_ui.reviewAction};
    return {m_ui.homeAction, m_ui.historyAction, m_ui.newAction,   m_ui.undoAction,
            m_ui.redoAction, m_ui.hintAction,    m_ui.pauseAction, m_ui.resignAction};
}

void Navigator::showGameInProgress()
{
    const bool waiting = m_session.gameInProgress() != nullptr
                         && (!isOnGamePage() || m_session.controller().isReplaying());
    m_startPage->setCanContinue(waiting);
    m_ui.backAction->setEnabled(waiting);
}

GameSetup Navigator::setupOfCurrentGame() const
{
    return GameSetup::load(QSettings(), m_session.controller().game().variant().game);
}

void Navigator::playNewGame()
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

void Navigator::playFrom(const Position& position)
{
    const Game game(position);
    GameSetup setup = GameSetup::load(QSettings(), position.variant().game);
    setup.color = game.position().toMove();
    m_session.playOnFrom(game, setup.players());
}

void Navigator::review(const Game& game, GameId id)
{
    m_session.noteHelpWith(id);
    reviewPage()->open(game, id);
    show(reviewPage());
}

} // namespace banmen
