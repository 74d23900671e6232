#include "ui/study/practice_page.h"

#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/board/accessibility.h"
#include "ui/style/theme.h"
#include "ui_practice_page.h"

#include <QEvent>

namespace banmen {

using Stage = Drill::Stage;

PracticePage::PracticePage(Library& library, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PracticePage>()), m_drill(library)
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->practiceBoard);
    connect(&m_drill, &Drill::changed, this, &PracticePage::refresh);
    connect(&m_ui->practiceBoard->boardScene(), &BoardScene::squareClicked, &m_drill,
            &Drill::tryMove);
    connect(m_ui->tryAgainButton, &QPushButton::clicked, &m_drill, &Drill::tryAgain);
    connect(m_ui->revealButton, &QPushButton::clicked, &m_drill, &Drill::reveal);
    connect(m_ui->nextExerciseButton, &QPushButton::clicked, &m_drill, &Drill::next);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &PracticePage::finished);
}

PracticePage::~PracticePage() = default;

void PracticePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void PracticePage::refresh()
{
    const Stage stage = m_drill.stage();
    const bool hasExercise = stage != Stage::Loading && stage != Stage::Done;
    BoardScene& scene = m_ui->practiceBoard->boardScene();
    if (std::exchange(m_shownIndex, hasExercise ? m_drill.index() : -1) != m_drill.index())
        scene.skipNextAnimation();
    scene.showSnapshot(m_drill.snapshot());

    const QString title = m_drill.isPractice() ? tr("Practice") : tr("Learn from your mistakes");
    m_ui->exerciseCountLabel->setText(
        hasExercise ? tr("%1: %2 of %3").arg(title).arg(m_drill.index() + 1).arg(m_drill.count())
                    : title);
    setStyleRole(m_ui->exercisePanel, stage == Stage::Right ? "banner" : "panel");
    m_ui->exerciseLabel->setText(headline());
    m_ui->exerciseTextLabel->setText(explanation());

    const bool isAnswered = stage == Stage::Right || stage == Stage::Revealed;
    m_ui->tryAgainButton->setVisible(stage == Stage::Wrong);
    m_ui->revealButton->setVisible(stage == Stage::Asking || stage == Stage::Wrong);
    m_ui->nextExerciseButton->setVisible(hasExercise);
    m_ui->nextExerciseButton->setText(isAnswered ? tr("Next") : tr("Skip"));
    m_ui->doneButton->setVisible(stage == Stage::Done);
    if (!isVisible())
        return;

    // The focus goes to what comes next.
    if (isAnswered)
        m_ui->nextExerciseButton->setFocus();
    else if (stage == Stage::Done)
        m_ui->doneButton->setFocus();
    else
        setFocus();
    announce(headline() + u'\n' + explanation());
}

QString PracticePage::headline() const
{
    switch (m_drill.stage()) {
    case Stage::Loading:
        break;
    case Stage::Asking:
        return Messages::status(Game(m_drill.position()));
    case Stage::Checking:
        return tr("Checking…");
    case Stage::Wrong:
        return tr("There is a better move");
    case Stage::Right:
        return m_drill.verdict().label == Label::Best ? tr("That is the best move")
                                                      : tr("That is a good move");
    case Stage::Revealed:
        return tr("The best move is %1")
            .arg(Messages::name(m_drill.position().variant(), m_drill.verdict().bestLine.front()));
    case Stage::Done:
        return m_drill.count() > 0 ? tr("Finished") : tr("Nothing to practise today");
    }
    return {};
}

QString PracticePage::explanation() const
{
    const MoveReview& verdict = m_drill.verdict();
    switch (m_drill.stage()) {
    case Stage::Loading:
    case Stage::Checking:
        break;
    case Stage::Asking:
        return m_drill.refusal() ? Messages::refusal(*m_drill.refusal())
                                 : tr("This went wrong in the game. Find a better move.");
    case Stage::Wrong:
        // The reason would often name the answer.
    case Stage::Right:
        return CoachMessages::cost(verdict);
    case Stage::Revealed:
        return tr("This position will come back in Practice.");
    case Stage::Done:
        return summary();
    }
    return {};
}

QString PracticePage::summary() const
{
    QStringList lines;
    if (m_drill.count() > 0)
        lines << tr("Solved at the first try: %1 of %2")
                     .arg(m_drill.solvedAtOnce())
                     .arg(m_drill.count());
    if (const auto day = m_drill.nextDay())
        lines << tr("Next practice: %1").arg(day->toString(Qt::ISODate));
    else if (m_drill.count() == 0)
        lines << tr("Review a game and retry its mistakes. Those that you miss come back here.");
    return lines.join(u'\n');
}

} // namespace banmen
