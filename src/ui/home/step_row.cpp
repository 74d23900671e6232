#include "ui/parts/step_row.h"

#include "study/introduction.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/page/route_request.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_step_row.h"

#include <utility>

namespace banmen {

StepRow::StepRow(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StepRow>())
{
    setUpForm(*m_ui, this, [this] { showWords(); });
    m_ui->stepPicture->showCloseUp();
    keepPlace(m_ui->stepPicture);
    m_ui->stepPicture->hide();
    connect(m_ui->stepButton, &QPushButton::clicked, this,
            [this] { RouteRequest::post(*this, DrillRoute{m_step.value()}); });
}

StepRow::~StepRow() = default;

void StepRow::showStep(const DrillRequest& step)
{
    if (std::exchange(m_step, step) == step)
        return;
    const auto lesson =
        step.kind == DrillRequest::Kind::Lesson ? findLesson(step.game, step.topic) : std::nullopt;
    m_lessonTitle = lesson ? lesson->title() : Phrase();
    BoardSnapshot picture = showcaseOf(step.game);
    if (lesson) {
        const Position first = lesson->steps().front().game.position();
        picture = {.variant = first.variant(), .board = first.board()};
    }
    m_ui->stepPicture->setSnapshot(picture);
    m_ui->stepPicture->show();
    m_ui->stepButton->setEnabled(true);
    showWords();
}

void StepRow::follow(School& school)
{
    m_school = &school;
    connect(&school, &School::changed, this, &StepRow::ask);
    connect(&school.reviews(), &ReviewQueue::changed, this, &StepRow::ask);
}

void StepRow::setGame(GameKind game)
{
    if (std::exchange(m_game, game) != game)
        ask();
}

void StepRow::stress()
{
    setStyleRole(m_ui->stepButton, "main");
}

void StepRow::showEvent(QShowEvent* /*event*/)
{
    ask();
}

void StepRow::ask()
{
    if (m_school != nullptr && isVisible())
        m_school->askNextStep(m_game, this, [this](const DrillRequest& step) { showStep(step); });
}

void StepRow::showWords()
{
    using Kind = DrillRequest::Kind;
    if (!m_step)
        return;
    const QString game = Messages::name(m_step->game);
    const QString costly =
        m_step->costliest ? tr("“%1” costs you most").arg(CoachMessages::name(*m_step->costliest))
                          : QString();
    std::pair words(tr("Puzzles at your level"), costly);
    if (m_step->kind == Kind::Practice)
        words = {tr("Practise %n position(s)", nullptr, m_step->due), tr("You missed them before")};
    else if (m_step->kind == Kind::Repertoire)
        words = {tr("Go through %n line(s)", nullptr, m_step->due), tr("From your repertoire")};
    else if (m_step->kind == Kind::Lesson)
        words = {m_lessonTitle.text(), costly.isEmpty() ? tr("Your next lesson") : costly};
    else if (m_step->kind == Kind::HowToPlay)
        words = {tr("How to play %1").arg(game), tr("The rules, in a few moves")};
    // Practice has positions of both games.
    const bool namesGame = m_step->kind != Kind::Practice && m_step->kind != Kind::HowToPlay;
    QStringList reasons{namesGame ? game : QString(), words.second};
    reasons.removeAll(QString());
    m_ui->stepTitleLabel->setText(words.first);
    m_ui->stepReasonLabel->setText(reasons.join(QStringLiteral(" · ")));
    m_ui->stepButton->setAccessibleDescription(words.first);
}

} // namespace banmen
