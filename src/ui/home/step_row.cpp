#include "ui/home/step_row.h"

#include "study/introduction.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_step_row.h"

namespace banmen {

StepRow::StepRow(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StepRow>())
{
    setUpForm(*m_ui, this, [] {});
    m_ui->stepPicture->showCloseUp();
    connect(m_ui->stepButton, &QPushButton::clicked, this, &StepRow::begun);
}

StepRow::~StepRow() = default;

void StepRow::showStep(const PlanStep& step, const PlanWords::Step& words, GameKind game,
                       bool isNext)
{
    m_ui->stepPicture->setSnapshot(step.picture ? BoardSnapshot{.variant = step.picture->variant(),
                                                                .board = step.picture->board()}
                                                : showcaseOf(game));
    m_ui->stepTitleLabel->setText(words.title);
    m_ui->stepReasonLabel->setText(words.reason);
    setStyleRole(m_ui->stepTitleLabel, step.isDone ? "quiet" : "heading");
    m_ui->stepTick->setVisible(step.isDone);
    m_ui->stepTick->setAccessibleDescription(words.title);
    m_ui->stepButton->setVisible(!step.isDone);
    m_ui->stepButton->setAccessibleDescription(words.title + u'\n' + words.reason);
    setStyleRole(m_ui->stepButton, isNext ? "main" : "narrow");
}

} // namespace banmen
