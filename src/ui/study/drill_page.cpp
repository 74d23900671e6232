#include "ui/study/drill_page.h"

#include "play/new_games.h"
#include "study/lessons.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/board/accessibility.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_drill_page.h"
#include "ui_main_window.h"

#include <utility>

namespace banmen {

using Stage = Drill::Stage;

DrillPage::DrillPage(const PageContext& context)
    : Page(context),
      m_ui(std::make_unique<Ui::DrillPage>()),
      m_schedule(m_drill, session().library())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->drillBoard);

    const BoardScene* scene = &m_ui->drillBoard->boardScene();
    connect(&m_drill, &Drill::taskBegun, scene, &BoardScene::skipNextAnimation);
    connect(&m_drill, &Drill::changed, this, &DrillPage::refresh);
    connect(&m_schedule, &PracticeSchedule::changed, this, &DrillPage::refresh);
    connect(scene, &BoardScene::squareClicked, &m_drill, &Drill::tryMove);
    connect(m_ui->tryAgainButton, &QPushButton::clicked, &m_drill, &Drill::tryAgain);
    connect(m_ui->refuteButton, &QPushButton::clicked, this, [this] { m_drill.stepRefutation(1); });
    connect(m_ui->deleteExerciseButton, &QPushButton::clicked, &m_schedule,
            &PracticeSchedule::deleteCurrent);
    connect(m_ui->revealButton, &QPushButton::clicked, &m_drill, &Drill::reveal);
    connect(m_ui->previousTaskButton, &QPushButton::clicked, &m_drill, &Drill::previous);
    connect(m_ui->nextTaskButton, &QPushButton::clicked, this, &DrillPage::goOn);
    connect(m_ui->doneButton, &QPushButton::clicked, this, [this] {
        if (m_purpose == Purpose::Retry)
            emit retryFinished();
        else
            emit practiceFinished();
    });
}

DrillPage::~DrillPage() = default;

void DrillPage::retry(const std::vector<Exercise>& exercises)
{
    m_purpose = Purpose::Retry;
    m_schedule.startRetry(exercises);
}

void DrillPage::practise()
{
    m_purpose = Purpose::Practice;
    m_schedule.startPractice();
}

void DrillPage::teach(GameKind game)
{
    m_purpose = Purpose::Lessons;
    m_schedule.leave();
    m_drill.start(lessonsOf(game));
}

QList<QAction*> DrillPage::tools() const
{
    if (m_purpose == Purpose::Lessons)
        return Page::tools();
    return {shell().homeAction, shell().historyAction, shell().newAction, shell().backAction,
            shell().practiceAction};
}

bool DrillPage::isAtLastLesson() const
{
    return m_purpose == Purpose::Lessons && m_drill.index() + 1 == m_drill.count();
}

void DrillPage::goOn()
{
    if (isAtLastLesson())
        playFirstGame(session(), m_drill.position().variant().game);
    else
        m_drill.next();
}

void DrillPage::refresh()
{
    m_ui->drillBoard->boardScene().showSnapshot(m_drill.snapshot());
    m_ui->taskCountLabel->setText(heading());
    setStyleRole(m_ui->taskPanel, m_drill.stage() == Stage::Right ? "banner" : "panel");
    m_ui->taskTitleLabel->setText(headline());
    m_ui->taskTextLabel->setText(explanation());
    m_ui->taskRemarkLabel->setText(remark());
    m_ui->taskRemarkLabel->setVisible(!remark().isEmpty());
    showButtons();
    const QString words = remark().isEmpty() ? headline() + u'\n' + explanation() : remark();
    const bool isNews = std::exchange(m_announced, isVisible() ? heading() + words : QString())
                        != heading() + words;
    if (isVisible() && (isNews || !remark().isEmpty()))
        announce(words);
}

void DrillPage::showButtons()
{
    const Stage stage = m_drill.stage();
    const bool isAnswered = stage == Stage::Right || stage == Stage::Revealed;
    const bool isDone = stage == Stage::Done && !m_schedule.isLoading();
    const QString onward = isAnswered ? tr("Next") : tr("Skip");

    m_ui->tryAgainButton->setVisible(stage == Stage::Wrong);
    m_ui->refuteButton->setVisible(m_drill.refutation() && m_drill.refutation()->canMove(1));
    m_ui->deleteExerciseButton->setVisible(m_purpose == Purpose::Practice && stage != Stage::Done);
    m_ui->taskIdeaButton->showIdea(m_drill.position().variant().game,
                                   m_drill.refutation() ? m_drill.verdict()->idea() : nullptr);
    m_ui->revealButton->setVisible((stage == Stage::Asking || stage == Stage::Wrong)
                                   && !m_drill.task().isGuided);
    m_ui->previousTaskButton->setVisible(m_purpose == Purpose::Lessons);
    m_ui->previousTaskButton->setEnabled(m_drill.index() > 0);
    m_ui->nextTaskButton->setVisible(stage != Stage::Done);
    m_ui->nextTaskButton->setText(isAtLastLesson() ? tr("Play a first game") : onward);
    m_ui->doneButton->setVisible(isDone);
    if (!isVisible())
        return;

    // The focus goes to what comes next.
    if (isAnswered)
        m_ui->nextTaskButton->setFocus();
    else if (isDone)
        m_ui->doneButton->setFocus();
    else if (!m_ui->refuteButton->hasFocus())
        setFocus();
}

QString DrillPage::heading() const
{
    QString title = m_purpose == Purpose::Retry ? tr("Learn from your mistakes") : tr("Practice");
    if (m_drill.stage() == Stage::Done)
        return title;
    const QString counted =
        m_purpose == Purpose::Lessons
            ? tr("How to play %1: %2 of %3").arg(Messages::name(m_drill.position().variant().game))
            : tr("%1: %2 of %3").arg(title);
    return counted.arg(m_drill.index() + 1).arg(m_drill.count());
}

QString DrillPage::headline() const
{
    switch (m_drill.stage()) {
    case Stage::Asking:
    case Stage::Guided:
        return m_drill.task().title.isEmpty() ? Messages::status(Game(m_drill.position()))
                                              : m_drill.task().title.text();
    case Stage::Checking:
        return tr("Checking…");
    case Stage::Wrong:
        return tr("There is a better move");
    case Stage::Right:
        if (!m_drill.verdict())
            return tr("Well done");
        return m_drill.verdict()->label == Label::Best ? tr("That is the best move")
                                                       : tr("That is a good move");
    case Stage::Revealed:
        return tr("The best move is %1")
            .arg(Messages::name(m_drill.position().variant(), *m_drill.answer()));
    case Stage::Done:
        if (m_schedule.isLoading())
            break;
        return m_drill.count() > 0 ? tr("Finished") : tr("Nothing to practise today");
    }
    return {};
}

QString DrillPage::explanation() const
{
    const auto& verdict = m_drill.verdict();
    switch (m_drill.stage()) {
    case Stage::Checking:
        break;
    case Stage::Asking:
    case Stage::Guided:
        return m_drill.task().prompt.isEmpty()
                   ? tr("This went wrong in the game. Find a better move.")
                   : m_drill.task().prompt.text();
    case Stage::Wrong:
        if (!verdict)
            break;
        // The rest of the reason would name the answer.
        return CoachMessages::headline(m_drill.position(), *verdict) + u'\n'
               + CoachMessages::cost(*verdict)
               + (m_drill.showsFault() ? u'\n' + CoachMessages::fault(m_drill.position(), *verdict)
                                       : QString());
    case Stage::Right:
        return verdict ? CoachMessages::cost(*verdict) : m_drill.task().moral.text();
    case Stage::Revealed:
        return tr("This position will come back in Practice.");
    case Stage::Done:
        return m_schedule.isLoading() ? QString() : summary();
    }
    return {};
}

QString DrillPage::remark() const
{
    if (const auto refusal = m_drill.refusal())
        return Messages::refusal(*refusal);
    if (m_drill.stage() != Stage::Guided)
        return {};
    return tr("Not that one. Try the ring at %1.")
        .arg(Messages::name(m_drill.position().variant(), *m_drill.answer()));
}

QString DrillPage::summary() const
{
    QStringList lines;
    if (m_drill.count() > 0)
        lines << tr("Solved at the first try: %1 of %2")
                     .arg(m_drill.solvedAtOnce())
                     .arg(m_drill.count());
    if (const auto day = m_schedule.nextDay())
        lines << tr("Next practice: %1").arg(day->toString(Qt::ISODate));
    else if (m_drill.count() == 0)
        lines << tr("Review a game and retry its mistakes. Those that you miss come back here.");
    return lines.join(u'\n');
}

} // namespace banmen
