#include "ui/learn/drill_page.h"

#include "formats/plain/move_entry.h"
#include "library/player_settings.h"
#include "play/game_setup.h"
#include "study/sessions/session_for.h"
#include "study/sessions/task_words.h"
#include "text/messages.h"
#include "ui/page/navigator.h"
#include "ui/page/preferences.h"
#include "ui/page/route_request.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/form.h"
#include "ui_drill_page.h"

#include <QKeyEvent>

#include <utility>

namespace banmen {

using Stage = Drill::Stage;

namespace {

void showOffer(QPushButton* button, const std::optional<DrillSession::Offer>& offer)
{
    button->setText(offer ? offer->text : QString());
    button->setVisible(offer.has_value());
}

} // namespace

DrillPage::DrillPage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::DrillPage>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->drillBoard);
    for (QPushButton* button : m_ui->taskButtons->findChildren<QPushButton*>())
        keepPlace(button);
    keepPlace(m_ui->moveBox);
    BoardScene& scene = m_ui->drillBoard->boardScene();
    // Lessons speak of the left edge and the top, so their board is never turned.
    context.preferences.style(scene, true);
    context.preferences.widenWithText(m_ui->drillSide);
    m_ui->moveBox->attach(*m_ui->drillBoard);
    connect(&m_drill, &Drill::taskBegun, &scene, &BoardScene::skipNextAnimation);
    connect(&m_drill, &Drill::taskBegun, m_ui->countBox, [this] { m_ui->countBox->setValue(0); });
    connect(&m_drill, &Drill::changed, this, &DrillPage::refresh);
    connect(&scene, &BoardScene::squareClicked, &m_drill, &Drill::tryMove);
    connect(m_ui->moveBox, &MoveBox::confirmed, &m_drill, &Drill::tryMarks);
    connect(m_ui->moveBox, &MoveBox::entered, this, &DrillPage::takeEntry);

    const auto on = [this](const QPushButton* button, const auto& response) {
        connect(button, &QPushButton::clicked, this, response);
    };
    on(m_ui->tryAgainButton, [this] { m_drill.tryAgain(); });
    on(m_ui->walkBackButton, [this] { m_drill.stepWalk(-1); });
    on(m_ui->refuteButton, [this] { m_drill.stepWalk(1); });
    on(m_ui->taskHintButton, [this] { m_drill.hint(); });
    on(m_ui->checkCountButton, [this] {
        if (m_drill.task().manner == Task::Manner::Marked)
            m_drill.tryMarks();
        else
            m_drill.tryCount(m_ui->countBox->value());
    });
    on(m_ui->revealButton, [this] { m_drill.reveal(); });
    on(m_ui->exploreButton, [this] { explore(); });
    on(m_ui->taskOfferButton, [this] { m_drillSession->sideOffer().value().take(); });
    on(m_ui->previousTaskButton, [this] { m_drill.previous(); });
    on(m_ui->nextTaskButton, [this] { m_drillSession->onward().value().take(); });
    on(m_ui->doneButton, [&navigator = context.navigator] { navigator.leavePlace(); });
}

DrillPage::~DrillPage() = default;

Variant DrillPage::variant() const
{
    return m_drill.count() > 0 ? m_drill.position().variant() : defaultVariant(m_request.game);
}

void DrillPage::enter(const Route& route)
{
    const auto& [request, resumes] = std::get<DrillRoute>(route);
    if (!resumes || request != m_request)
        begin(request);
    m_drillSession->setShown(true);
    refresh();
}

void DrillPage::keyPressEvent(QKeyEvent* event)
{
    if (m_ui->moveBox->isVisible())
        m_ui->moveBox->takeTyping(*event);
    else if (m_ui->countRow->isVisible()
             && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_ui->checkCountButton->click();
    else
        event->ignore();
}

void DrillPage::begin(const DrillRequest& request)
{
    // Home's plan is for the game that was studied last.
    if (PlayerSettings settings; request.kind != DrillRequest::Kind::Practice)
        GameSetup::saveLastGame(settings, request.game);
    // The last one must not hear of the new tasks.
    m_drillSession.reset();
    m_request = request;
    m_drillSession = sessionFor(request, m_drill, school(), session());
    connect(m_drillSession.get(), &DrillSession::changed, this, &DrillPage::refresh);
    connect(m_drillSession.get(), &DrillSession::requested, this,
            [this](const DrillRequest& next) { RouteRequest::post(*this, DrillRoute{next}); });
}

void DrillPage::takeEntry(const QString& entry)
{
    if (const auto move = parseMoveEntry(variant(), entry); move && !move->isPass()) {
        // A click only clears a wrong try, since it was aimed at another board. A name is meant.
        if (m_drill.stage() == Stage::Wrong)
            m_drill.tryAgain();
        m_drill.tryMove(move->square());
    } else {
        showText(m_ui->taskRemarkLabel, Messages::refusal(Refusal::OffBoard));
    }
}

void DrillPage::explore()
{
    Game game = m_drill.game();
    game.goTo(m_drill.task().game.cursor());
    go(AnalyseRoute{game});
}

void DrillPage::refresh()
{
    if (!m_drillSession)
        return;
    const TaskWords words(m_drill, *m_drillSession);
    m_ui->drillBoard->boardScene().showSnapshot(
        m_drill.count() > 0 ? m_drill.snapshot() : snapshotOf(Game(Position(variant()))));
    m_ui->moveBox->showVariant(variant());
    m_ui->taskCountLabel->setText(m_drillSession->heading());
    showText(m_ui->taskStatusLabel, words.status());
    setStyleRole(m_ui->taskPanel, m_drill.stage() == Stage::Right ? "banner" : "panel");
    showText(m_ui->taskTitleLabel, words.headline());
    m_ui->taskTextLabel->setText(words.explanation());
    showText(m_ui->taskRemarkLabel, words.remark());
    showButtons();
    if (!isVisible()) {
        m_announced.clear();
        return;
    }

    moveFocus();
    const QString said =
        words.remark().isEmpty() ? words.headline() + u'\n' + words.explanation() : words.remark();
    const QString state = m_drillSession->heading() + m_drillSession->status() + said;
    if (std::exchange(m_announced, state) != state || !words.remark().isEmpty())
        announce(said);
}

void DrillPage::showButtons()
{
    const Stage stage = m_drill.stage();
    const Task::Manner manner = stage == Stage::Done ? Task::Manner::Shown : m_drill.task().manner;
    const bool isRefuted = manner != Task::Manner::Shown && manner != Task::Manner::Guided;
    m_ui->countRow->setVisible((manner == Task::Manner::Counted || manner == Task::Manner::Marked)
                               && m_drill.isAsking());
    m_ui->countBox->setVisible(manner == Task::Manner::Counted);
    m_ui->moveBox->setVisible(manner != Task::Manner::Counted && manner != Task::Manner::Shown);
    const auto& walk = m_drill.walk();

    m_ui->taskIdeaButton->showIdea(m_drill.position().variant().game,
                                   m_drill.showsFault() ? m_drill.verdict()->idea() : nullptr);
    m_ui->walkBackButton->setVisible(walk.has_value());
    m_ui->walkBackButton->setEnabled(walk && walk->canMove(-1));
    m_ui->refuteButton->setVisible(walk.has_value());
    m_ui->refuteButton->setEnabled(walk && walk->canMove(1));
    m_ui->tryAgainButton->setVisible(
        stage == Stage::Wrong
        || (m_drillSession->goesBack()
            && (stage == Stage::Revealed || (stage == Stage::Right && m_drill.hasOwnSolution()))));
    m_ui->taskHintButton->setVisible(m_drill.canHint());
    m_ui->revealButton->setVisible(isRefuted && (stage == Stage::Asking || stage == Stage::Wrong));
    m_ui->exploreButton->setVisible(isRefuted && m_drill.isAnswered());
    showOffer(m_ui->taskOfferButton, m_drillSession->sideOffer());
    m_ui->previousTaskButton->setVisible(m_drillSession->goesBack());
    m_ui->previousTaskButton->setEnabled(m_drill.index() > 0);
    showOffer(m_ui->nextTaskButton, m_drillSession->onward());
    setStyleRole(m_ui->nextTaskButton, m_drill.isAsking() || stage == Stage::Wrong
                                               || stage == Stage::Checking
                                               || stage == Stage::Replying
                                           ? "narrow"
                                           : "main");
}

/// To what comes next, unless the player is stepping through a line.
void DrillPage::moveFocus()
{
    const Stage stage = m_drill.stage();
    if (m_drill.walk() && (m_ui->refuteButton->hasFocus() || m_ui->walkBackButton->hasFocus()))
        return;
    if (m_drill.isAnswered() || stage == Stage::Showing || stage == Stage::Done)
        (m_drillSession->onward() ? m_ui->nextTaskButton : m_ui->doneButton)->setFocus();
    else if (!m_ui->moveBox->hasFocus())
        setFocus();
    if (m_ui->countBox->isVisible()) {
        m_ui->countBox->setFocus();
        m_ui->countBox->selectAll();
    }
}

} // namespace banmen
