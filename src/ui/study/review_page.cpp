#include "ui/study/review_page.h"

#include "play/session.h"
#include "text/coach_messages.h"
#include "text/opening_names.h"
#include "ui/board/accessibility.h"
#include "ui/widgets/form.h"
#include "ui_main_window.h"
#include "ui_review_page.h"

#include <QKeyEvent>

#include <utility>

namespace banmen {

using View = ReviewController::View;

ReviewPage::ReviewPage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::ReviewPage>()), m_controller(session().library())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->chanceGraph);
    m_ui->reviewBoard->setFocusPolicy(Qt::NoFocus);

    connect(&m_controller, &ReviewController::changed, this, &ReviewPage::refresh);
    connect(m_ui->chanceGraph, &ChanceGraph::positionChosen, &m_controller,
            &ReviewController::goTo);
    connect(m_ui->reviewedMoves, &MoveListView::moveChosen, this,
            [this](NodeId node) { m_controller.goTo(m_controller.game().tree().ply(node)); });
    connect(m_ui->stepBackButton, &QToolButton::clicked, this, [this] { m_controller.step(-1); });
    connect(m_ui->stepOnButton, &QToolButton::clicked, this, [this] { m_controller.step(1); });
    connect(m_ui->bestLineButton, &QPushButton::clicked, this,
            [this](bool on) { m_controller.show(on ? View::BestLine : View::Game); });
    connect(m_ui->punishmentButton, &QPushButton::clicked, this,
            [this](bool on) { m_controller.show(on ? View::Punishment : View::Game); });
    connect(m_ui->turningPointButton, &QPushButton::clicked, this,
            [this] { m_controller.goTo(m_controller.review().turningPoint().value_or(-1) + 1); });
    connect(m_ui->cancelReviewButton, &QPushButton::clicked, this, [this] {
        if (m_controller.isRunning())
            m_controller.cancel();
        else
            m_controller.resume();
    });
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { emit retryRequested(m_controller.exercises()); });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::open(const Game& game, GameId id)
{
    session().noteHelpWith(id);
    m_controller.open(game, id);
    m_ui->reviewBoard->boardScene().skipNextAnimation();
    refresh();
}

QList<QAction*> ReviewPage::tools() const
{
    return {shell().homeAction, shell().historyAction, shell().newAction, shell().backAction,
            shell().practiceAction};
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_controller.step(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        m_controller.goTo(event->key() == Qt::Key_Home ? 0 : m_controller.review().plies());
    else if (event->key() == Qt::Key_Escape)
        m_controller.show(View::Game);
    else
        event->ignore();
}

void ReviewPage::refresh()
{
    const Review& review = m_controller.review();
    const Game& game = m_controller.game();
    QStringList signs;
    for (int ply = 0; ply < review.plies(); ++ply)
        signs << (review.at(ply) ? CoachMessages::sign(review.at(ply)->label) : QString());
    m_ui->reviewedMoves->showGame(game, false, signs);
    m_ui->chanceGraph->showReview(review, game.tree().ply(game.cursor()));
    m_ui->reviewBoard->boardScene().showSnapshot(m_controller.snapshot());
    m_ui->stepBackButton->setEnabled(m_controller.canStep(-1));
    m_ui->stepOnButton->setEnabled(m_controller.canStep(1));
    showSummary();
    showVerdict();

    const QString verdict =
        QStringList{m_ui->verdictLabel->text(), m_ui->costLabel->text(), m_ui->adviceLabel->text()}
            .join(u'\n');
    if (std::exchange(m_announced, verdict) != verdict && isVisible())
        announce(verdict);
}

void ReviewPage::showSummary()
{
    const Review& review = m_controller.review();
    const auto turn = review.turningPoint();
    m_ui->accuracyLabel->setText(CoachMessages::accuracies(review));
    m_ui->reviewedOpeningLabel->setText(openingName(m_controller.game().atMainLineEnd()));
    m_ui->reviewedOpeningLabel->setVisible(!m_ui->reviewedOpeningLabel->text().isEmpty());
    m_ui->progressRow->setVisible(!review.isComplete());
    m_ui->reviewProgress->setMaximum(review.plies());
    m_ui->reviewProgress->setValue(review.reviewedCount());
    m_ui->cancelReviewButton->setText(m_controller.isRunning() ? tr("Cancel") : tr("Resume"));
    m_ui->turningPointButton->setVisible(turn.has_value());
    m_ui->turningPointButton->setText(tr("Turning point: move %1").arg(turn.value_or(0) + 1));
    m_ui->retryButton->setEnabled(!m_controller.exercises().empty());
}

void ReviewPage::showVerdict()
{
    const Review& review = m_controller.review();
    const auto ply = m_controller.shownPly();
    const View view = m_controller.view();
    const bool hasLines = ply && review.at(*ply)->bestLine.front() != review.move(*ply);
    m_ui->lineRow->setVisible(hasLines);
    m_ui->bestLineButton->setChecked(view == View::BestLine);
    m_ui->punishmentButton->setChecked(view == View::Punishment);
    if (!ply) {
        const bool atStart = !m_controller.game().previous();
        m_ui->verdictLabel->setText(atStart ? tr("Start") : tr("Not reviewed yet"));
        m_ui->costLabel->clear();
        m_ui->adviceLabel->clear();
        return;
    }

    m_ui->verdictLabel->setText(CoachMessages::headline(review, *ply));
    m_ui->costLabel->setText(CoachMessages::cost(*review.at(*ply)));
    m_ui->adviceLabel->setText(view == View::Game
                                   ? CoachMessages::advice(review, *ply)
                                   : tr("Move %1 of %2 in this line. The arrows step through it.")
                                         .arg(m_controller.lineStep())
                                         .arg(m_controller.line().size()));
}

} // namespace banmen
