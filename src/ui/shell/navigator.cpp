#include "ui/shell/navigator.h"

#include "play/session.h"
#include "ui/history/history_page.h"
#include "ui/play/game_page.h"
#include "ui/start/start_page.h"
#include "ui/study/drill_page.h"
#include "ui/study/editor_page.h"
#include "ui/study/review_page.h"
#include "ui/style/icons.h"
#include "ui_main_window.h"

#include <algorithm>
#include <utility>

namespace banmen {

template <typename Kind>
Kind& Navigator::page()
{
    auto* found = m_context.shell.pages->findChild<Kind*>(QString(), Qt::FindDirectChildrenOnly);
    if (!found) {
        found = new Kind(m_context);
        inkIcons(*found);
        m_context.shell.pages->addWidget(found);
        link(*found);
        emit pageAdded();
    }
    return *found;
}

Navigator::Navigator(const PageContext& context)
    : m_context(context), m_startPage(&page<StartPage>())
{
    const Ui::MainWindow& shell = context.shell;
    Session& session = context.session;
    const auto on = [this](const QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(shell.homeAction, [this] { show(*m_startPage); });
    on(shell.historyAction, [this] { show(page<HistoryPage>()); });
    on(shell.reviewAction,
       [this, &session] { showReview(session.controller().game(), session.currentId()); });
    on(shell.lessonsAction, [this] { showLessons(gameAtHand().variant().game); });
    on(shell.editorAction, [this] { showEditor(); });
    on(shell.practiceAction, [this] {
        page<DrillPage>().practise();
        show(page<DrillPage>());
    });
    connect(&session, &Session::gameOpened, this, [this] { show(page<GamePage>()); });
    show(*m_startPage);
}

bool Navigator::isOnGamePage() const
{
    return qobject_cast<GamePage*>(m_current) != nullptr;
}

Game Navigator::gameAtHand() const
{
    const auto shown = m_current->shownGame();
    return shown ? *shown : m_startPage->shownGame().value();
}

void Navigator::showLessons(GameKind game)
{
    page<DrillPage>().teach(game);
    show(page<DrillPage>());
}

void Navigator::link(GamePage& game)
{
    connect(&game, &GamePage::gamesRequested, this, [this](const PositionFilter& position) {
        page<HistoryPage>().filterByPosition(position);
        show(page<HistoryPage>());
    });
}

void Navigator::link(HistoryPage& history)
{
    connect(&history, &HistoryPage::reviewRequested, this,
            [this](const Game& game, GameId id) { showReview(game, id); });
}

void Navigator::link(ReviewPage& review)
{
    connect(&review, &ReviewPage::gameRequested, this, [this] { show(page<GamePage>()); });
    connect(&review, &ReviewPage::retryRequested, this,
            [this](const std::vector<Exercise>& exercises) {
                page<DrillPage>().retry(exercises);
                show(page<DrillPage>());
            });
}

void Navigator::link(DrillPage& drill)
{
    connect(&drill, &DrillPage::retryFinished, this, [this] { show(page<ReviewPage>()); });
    connect(&drill, &DrillPage::practiceFinished, this, [this] { show(*m_startPage); });
}

void Navigator::show(Page& page)
{
    m_context.shell.pages->setCurrentWidget(&page);
    if (Page* last = std::exchange(m_current, &page); last && last != &page)
        last->leave();

    QToolBar* bar = m_context.shell.toolBar;
    const QList<QAction*> tools = page.tools();
    // QList's own comparison of two empty lists can hand memcmp a null pointer.
    if (!std::ranges::equal(tools, bar->actions())) {
        bar->clear();
        bar->addActions(tools);
    }
    bar->setVisible(!tools.isEmpty());
    page.setFocus();
    page.enter();
    emit pageChanged();
}

void Navigator::showReview(const Game& game, GameId id)
{
    page<ReviewPage>().open(game, id);
    show(page<ReviewPage>());
}

void Navigator::showEditor()
{
    auto& editor = page<EditorPage>();
    if (m_current != &editor)
        editor.open(gameAtHand().position(), isOnGamePage() ? m_context.session.currentId() : 0);
    show(editor);
}

} // namespace banmen
