#include "ui/analyse/analyse_page.h"

#include "formats/plain/move_entry.h"
#include "ui/analyse/analyse_header.h"
#include "ui/analyse/board_column.h"
#include "ui/analyse/changes_question.h"
#include "ui/analyse/engine_strip.h"
#include "ui/analyse/moves_panel.h"
#include "ui/analyse/openings/explorer_panel.h"
#include "ui/analyse/review_panel.h"
#include "ui/analyse/set_up_panel.h"
#include "ui/analyse/solver_panel.h"
#include "ui/analyse/tree_actions.h"
#include "ui/analyse/tree_panel.h"
#include "ui/page/navigator.h"
#include "ui/page/preferences.h"
#include "ui/parts/board_actions.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/move_box.h"
#include "ui/style/icons.h"
#include "ui/widgets/form.h"
#include "ui_analyse_page.h"

#include <QKeyEvent>
#include <QMenu>
#include <QTabBar>

#include <utility>

namespace banmen {

AnalysePage::AnalysePage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::AnalysePage>()), m_tools(session(), school())
{
    setUpForm(*m_ui, this, [this] { showBoard(); });
    m_actions = std::make_unique<BoardActions>(*this, context, m_tools.controller());
    m_treeActions = std::make_unique<TreeActions>(*this, m_tools, context.opener);
    m_header = new AnalyseHeader(context, m_tools, *m_actions, m_ui->headerArea);
    m_column = new BoardColumn(m_tools, context.preferences, m_ui->boardArea);
    m_engine = new EngineStrip(m_tools, m_ui->engineArea);
    m_moves = new MovesPanel(m_tools, *m_actions, m_ui->movesArea);
    for (QWidget* part : std::initializer_list<QWidget*>{m_header, m_column, m_engine, m_moves})
        part->parentWidget()->layout()->addWidget(part);
    m_boardSplit.emplace(*m_ui->boardSplitter, QStringLiteral("analyse/board"));
    m_sideSplit.emplace(*m_ui->sideSplitter, QStringLiteral("analyse/moves"));
    m_ui->toolTabs->tabBar()->setExpanding(true);
    setTabOrder(&m_moves->commentBox(), m_ui->toolTabs);
    connectBoard();
    connectTools();
    showTab();
}

AnalysePage::~AnalysePage()
{
    // The parts refer to the tools, which would otherwise go first.
    m_ui->toolTabs->disconnect(this);
    delete m_ui->boardSplitter;
}

Route AnalysePage::route() const
{
    return AnalyseRoute{m_tools.open().bookmark()};
}

QList<QAction*> AnalysePage::menuActions(Menu menu) const
{
    if (menu == Menu::File)
        return m_actions->saving();
    if (menu == Menu::View)
        return QList<QAction*>{m_ui->analysisAction, m_ui->explorerAction, m_ui->solverAction,
                               m_ui->treeAction, nullptr}
               + m_actions->viewing();
    return QList<QAction*>{m_actions->undo(), m_actions->redo(), m_actions->hint(),
                           m_actions->pass(), nullptr,           m_ui->reviewAction}
           + m_header->gameActions() + QList<QAction*>{nullptr} + m_actions->copying();
}

void AnalysePage::enter(const Route& route)
{
    const auto& wanted = std::get<AnalyseRoute>(route);
    m_column->board().setFocus();
    if (m_tools.open().isOther(wanted.subject))
        askAboutChanges(m_tools.open(), this, [this, wanted] { open(wanted); });
    else
        open(wanted);
}

bool AnalysePage::takePaste(const Pasted& pasted)
{
    const auto& [text, isReadable, bare] = pasted;
    const Game& game = m_tools.game();
    if (isSettingUp() || !m_tools.controller().acceptsMoves()
        || text.size() > m_moves->moveBox().maxLength())
        return false;
    const bool isMeant =
        m_moves->moveBox().hasFocus() || (game.tree().size() == 0 && game.start().isUsualStart());
    const bool goesOn =
        bare
            ? bare->variant() == game.variant() && isMeant && canBePlayed(game, text)
            : !isReadable
                  && (isMeant ? !splitAtSlip(game, text).first.isEmpty() : canBePlayed(game, text));
    if (goesOn)
        takeEntry(text.simplified());
    return goesOn;
}

void AnalysePage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_tools.step(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Home)
        m_tools.controller().goToStart();
    else if (key == Qt::Key_End)
        m_tools.controller().goToEnd();
    else if (key == Qt::Key_Escape)
        m_tools.returnToGame();
    else if (!m_actions->explainDisabledShortcut(*event))
        m_moves->moveBox().takeTyping(*event);
}

void AnalysePage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

QWidget* AnalysePage::makePanel(QWidget* tab)
{
    if (tab == m_ui->coachTab) {
        auto* coach = new ReviewPanel(m_tools, school(), tab);
        connect(coach, &ReviewPanel::hinted, this,
                [this] { m_ui->toolTabs->setCurrentWidget(m_ui->coachTab); });
        connect(coach, &ReviewPanel::retryRequested, this,
                [this](const std::vector<Exercise>& exercises) {
                    go(DrillRoute{{.kind = DrillRequest::Kind::Retry,
                                   .game = variant().game,
                                   .exercises = exercises}});
                });
        return coach;
    }
    if (tab == m_ui->openingsTab) {
        m_explorer = new ExplorerPanel(context(), m_tools, m_actions->addLines(), tab);
        return m_explorer;
    }
    if (tab == m_ui->solverTab)
        return new SolverPanel(m_tools, tab);
    if (tab == m_ui->treeTab)
        return new TreePanel(m_tools.controller(), m_treeActions->menu(), tab);
    m_setUp = new SetUpPanel(m_tools.controller(), tab);
    connect(m_setUp, &SetUpPanel::finished, m_header,
            [this] { emit m_header->setUpToggled(false); });
    return m_setUp;
}

void AnalysePage::connectBoard()
{
    m_moves->moveBox().attach(m_column->board());
    connect(&m_column->board().boardScene(), &BoardScene::squareClicked, this,
            &AnalysePage::takeClick);
    connect(&m_moves->moveBox(), &MoveBox::entered, this, &AnalysePage::takeEntry);
    connect(&m_tools, &AnalysisTools::boardChanged, this, &AnalysePage::showBoard);
    connect(&context().preferences, &Preferences::changed, this, &AnalysePage::showBoard);
}

void AnalysePage::connectTools()
{
    for (const auto& [action, tool] : {std::pair(m_ui->reviewAction, Tool::Review),
                                       {m_ui->explorerAction, Tool::Openings},
                                       {m_ui->solverAction, Tool::Solver},
                                       {m_ui->treeAction, Tool::Tree}})
        connect(action, &QAction::triggered, this, [this, wanted = tool] { use(wanted); });
    connect(m_ui->analysisAction, &QAction::triggered, this,
            [this] { m_engine->setOn(!m_engine->isOn()); });
    connect(m_header, &AnalyseHeader::setUpToggled, this, [this](bool on) {
        m_header->showSettingUp(isSettingUp());
        if (on)
            use(Tool::SetUp);
        else if (m_tools.open().isMerePosition())
            context().navigator.back();
        if (!on)
            m_ui->toolTabs->setCurrentWidget(m_ui->coachTab);
        m_column->board().setFocus();
    });
    connect(m_ui->toolTabs, &QTabWidget::currentChanged, this, &AnalysePage::showTab);
    connect(&m_tools.reference(), &ReferenceTree::opened, this,
            [this] { m_ui->toolTabs->setCurrentWidget(m_ui->openingsTab); });

    // No game is to count as assisted unless its player asked for help in that game.
    connect(&m_tools.controller(), &GameController::gameReplaced, this, [this] {
        if (m_tools.open().showsGameInProgress())
            m_engine->setOn(false);
    });
    connect(&m_tools.controller(), &GameController::gameChanged, this, [this] {
        if (isSettingUp() && m_tools.game().moveNumber(m_tools.game().mainLineEnd()) > 0)
            m_ui->toolTabs->setCurrentWidget(m_ui->coachTab);
    });
    connect(&m_tools.open(), &OpenGame::opened, this, &AnalysePage::arrive);
    connect(&m_tools.open(), &OpenGame::unreadable, this, [this] {
        m_awaited.reset();
        if (isVisible())
            context().navigator.back();
        context().messenger.warn([] { return tr("This game cannot be read"); });
    });
}

void AnalysePage::open(const AnalyseRoute& route)
{
    const bool isOther = m_tools.open().isOther(route.subject);
    m_awaited = route;
    m_tools.open().open(route.subject);
    if (!isOther)
        arrive();
}

void AnalysePage::arrive()
{
    const auto route = std::exchange(m_awaited, std::nullopt);
    if (route && route->tool)
        use(*route->tool);
    if (route && route->repertoire) {
        use(Tool::Openings);
        m_explorer->showRepertoire(*route->repertoire);
    }
    if (route && route->move) {
        m_tools.play(*route->move);
        m_tools.controller().setNotice(Remark::TriedAsVariation);
    }
}

void AnalysePage::use(Tool tool)
{
    if (tool == Tool::Engine) {
        m_engine->setOn(true);
    } else if (tool == Tool::Review) {
        m_ui->toolTabs->setCurrentWidget(m_ui->coachTab);
        m_tools.review().start();
    } else if (tool != Tool::SetUp) {
        QWidget* tab = std::array{m_ui->openingsTab, m_ui->solverTab, m_ui->treeTab}.at(
            static_cast<int>(tool) - static_cast<int>(Tool::Openings));
        m_ui->toolTabs->setCurrentWidget(tab);
        tab->layout()->itemAt(0)->widget()->setFocus();
    } else if (m_tools.open().canBeSetUp()) {
        m_ui->toolTabs->setTabVisible(m_ui->toolTabs->indexOf(m_ui->setUpTab), true);
        m_ui->toolTabs->setCurrentWidget(m_ui->setUpTab);
    } else {
        go(AnalyseRoute{ShownPosition(), Tool::SetUp});
    }
}

bool AnalysePage::isSettingUp() const
{
    return m_setUp != nullptr && m_ui->toolTabs->currentWidget() == m_ui->setUpTab;
}

void AnalysePage::showTab()
{
    QWidget* tab = m_ui->toolTabs->currentWidget();
    if (tab->layout()->count() == 0) {
        QWidget* panel = makePanel(tab);
        inkIcons(*panel);
        tab->layout()->addWidget(panel);
        panel->show();
    }
    m_ui->toolTabs->setTabVisible(m_ui->toolTabs->indexOf(m_ui->setUpTab), isSettingUp());
    m_header->showSettingUp(isSettingUp());
    m_tools.setShowsLoneBranch(tab == m_ui->treeTab);
    showBoard();
}

void AnalysePage::takeClick(Square square)
{
    if (m_treeActions->isLabelling())
        m_treeActions->askForLabel(square);
    else if (m_engine->isLeavingOut())
        m_tools.engine().toggleLeftOut(square);
    else if (isSettingUp())
        m_setUp->paint(square);
    else
        m_tools.play(square);
}

void AnalysePage::takeEntry(const QString& entry)
{
    if (const auto move = parseMoveEntry(variant(), entry); move && !move->isPass()) {
        takeClick(move->square());
    } else if (isSettingUp()) {
        m_tools.controller().setNotice(Refusal::OffBoard);
    } else {
        m_tools.review().adoptLine();
        const auto [sound, rest] =
            move ? std::pair(entry, QString()) : splitAtSlip(m_tools.game(), entry);
        for (const QString& part : {sound, rest}) {
            if (!part.isEmpty())
                m_tools.controller().playEntry(part);
        }
        // From a slip on, the moves stay in the box, to be put right.
        if (!sound.isEmpty() || rest.size() > 3) {
            m_moves->moveBox().setText(rest);
            m_moves->moveBox().setCursorPosition(0);
            m_moves->moveBox().setFocus();
        }
    }
}

void AnalysePage::showBoard()
{
    m_column->showBoard(isSettingUp() ? m_setUp->annotated(m_tools.snapshot())
                                      : m_tools.snapshot());
}

void AnalysePage::arrange()
{
    constexpr int narrowestForThree = 1040;
    constexpr double sideForTwo = 372;
    constexpr double sideForThree = 580;
    const bool isWide = width() >= narrowestForThree;
    m_ui->sideSplitter->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_moves->setFlat(!isWide);
    const double whole = m_ui->boardSplitter->width();
    const double square = m_ui->boardSplitter->height() - m_column->footHeight();
    m_boardSplit->apply(std::min(square, whole - (isWide ? sideForThree : sideForTwo)) / whole);
    m_sideSplit->apply(isWide ? 0.42 : 0.32);
}

} // namespace banmen
