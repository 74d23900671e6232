#include "ui/analyse/board_column.h"

#include "study/analysis_tools.h"
#include "text/messages.h"
#include "ui/page/preferences.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_board_column.h"

namespace banmen {

BoardColumn::BoardColumn(AnalysisTools& tools, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::BoardColumn>()), m_tools(tools)
{
    setUpForm(*m_ui, this, [this] {
        showStatus();
        showGraph();
    });
    GameController& controller = tools.controller();
    m_ui->boardView->leaveStepsToParent();
    m_ui->navigationBar->follow(controller);
    preferences.style(m_ui->boardView->boardScene());
    preferences.bind(Preferences::Switch::GraphInDiscs, m_ui->discsButton);
    m_ui->chancesButton->setChecked(!m_ui->discsButton->isChecked());

    connect(m_ui->discsButton, &QAbstractButton::toggled, this, &BoardColumn::showGraph);
    connect(m_ui->mainLineButton, &QPushButton::clicked, &tools, &AnalysisTools::returnToGame);
    connect(m_ui->reviewGraph, &ReviewGraph::positionChosen, &tools.review(),
            &ReviewController::goToPly);
    connect(m_ui->moveSlider, &QSlider::valueChanged, this, [&controller](int ply) {
        const Game& game = controller.game();
        // One step back from a forced pass would only come to the pass again.
        if (ply == game.tree().ply(game.cursor()) - 1)
            controller.goToPrevious();
        else
            controller.goTo(ply == 0 ? NodeId::Root : game.line().at(ply - 1));
    });
    connect(&controller, &GameController::gameReplaced, &m_ui->boardView->boardScene(),
            &BoardScene::skipNextAnimation);
    connect(&controller, &GameController::statusChanged, this, &BoardColumn::showStatus);
    connect(&tools.review(), &ReviewController::changed, this, &BoardColumn::showGraph);
    showStatus();
    showGraph();
}

BoardColumn::~BoardColumn() = default;

BoardView& BoardColumn::board() const
{
    return *m_ui->boardView;
}

int BoardColumn::footHeight() const
{
    return m_ui->noteRow->maximumHeight() + m_ui->navigationBar->sizeHint().height()
           + m_ui->moveSlider->sizeHint().height();
}

void BoardColumn::showBoard(BoardSnapshot snapshot)
{
    BoardScene& scene = m_ui->boardView->boardScene();
    scene.showSnapshot(snapshot);
    if (!scene.boardStyle().forbiddenPoints)
        snapshot.forbidden.clear();
    const auto verdict = m_tools.review().verdict();
    m_ui->markLegend->explain(snapshot,
                              !verdict || !snapshot.hint
                                  || verdict->review.bestLine.front() != Move(*snapshot.hint)
                                  || isHint(m_tools.controller().notice()));
}

void BoardColumn::showStatus()
{
    const Game& game = m_tools.game();
    const int number = game.moveNumber(game.cursor());
    const QString side =
        game.position().toMove() == Color::Black ? tr("Black to move") : tr("White to move");
    const QString state = game.outcome() ? Messages::outcome(*game.outcome()) : side;
    m_ui->statusLabel->setText(number == 0 ? state : tr("Move %1 · %2").arg(number).arg(state));

    const Notice notice = m_tools.controller().notice();
    showText(m_ui->noticeLabel, isHint(notice) ? QString() : Messages::notice(notice));
    setStyleRole(m_ui->noticeLabel, isComplaint(notice) ? "smallNotice" : "caption");
    m_ui->markLegend->setVisible(m_ui->noticeLabel->isHidden());

    const QSignalBlocker quiet(m_ui->moveSlider);
    m_ui->moveSlider->setMaximum(static_cast<int>(game.line().size()));
    m_ui->moveSlider->setValue(game.tree().ply(game.cursor()));
}

void BoardColumn::showGraph()
{
    const Game& game = m_tools.game();
    const MoveTree& tree = game.tree();
    const ReviewController& review = m_tools.review();
    NodeId onMainLine = game.cursor();
    while (const auto start = tree.variationStart(onMainLine))
        onMainLine = tree.parent(*start);
    m_ui->mainLineButton->setVisible(review.line() || onMainLine != game.cursor());

    const bool hasDiscs = game.start().traits().wonByCount && review.review().hasScores();
    const bool isInDiscs = hasDiscs && m_ui->discsButton->isChecked();
    m_ui->graphPanel->setVisible(review.isBegun());
    m_ui->moveSlider->setVisible(!review.isBegun());
    m_ui->discsButton->setVisible(hasDiscs);
    m_ui->chancesButton->setVisible(hasDiscs);
    m_ui->graphTitleLabel->setText(isInDiscs ? tr("Black's score, in discs")
                                             : tr("Black's winning chances"));
    m_ui->reviewGraph->setAccessibleName(m_ui->graphTitleLabel->text());
    m_ui->reviewGraph->showReview(review.review(),
                                  isInDiscs ? GraphUnit::Discs : GraphUnit::Chances,
                                  std::min(tree.ply(onMainLine), review.review().plies()));
}

} // namespace banmen
