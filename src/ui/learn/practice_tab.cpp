#include "ui/learn/practice_tab.h"

#include "study/school.h"
#include "ui/widgets/form.h"
#include "ui_practice_tab.h"

namespace banmen {

PracticeTab::PracticeTab(QWidget* parent)
    : SchoolTab(parent), m_ui(std::make_unique<Ui::PracticeTab>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    m_ui->practicePicture->showCloseUp();
    setFocusProxy(m_ui->practiceButton);
    connect(m_ui->practiceButton, &QPushButton::clicked, this, [this] {
        go(DrillRoute{m_isAnyDue ? DrillRequest{DrillRequest::Kind::Practice, game()}
                                 : DrillRequest::puzzlesOn(game())});
    });
}

PracticeTab::~PracticeTab() = default;

void PracticeTab::fill()
{
    const auto show = [this](const PracticePlan& plan) {
        m_isAnyDue = !plan.due.empty();
        const Position shown =
            m_isAnyDue ? plan.due.front().position : Position(defaultVariant(game()));
        m_ui->practicePicture->setSnapshot({.variant = shown.variant(), .board = shown.board()});
        m_ui->dueLabel->setText(m_isAnyDue ? tr("%n position(s) to practise today", nullptr,
                                                static_cast<int>(plan.due.size()))
                                           : tr("Nothing to practise today"));
        showText(m_ui->nextPracticeLabel,
                 plan.next && !m_isAnyDue
                     ? tr("Next practice: %1").arg(plan.next->toString(Qt::ISODate))
                     : QString());
        m_ui->practiceButton->setText(m_isAnyDue ? tr("Practise") : tr("Solve puzzles"));
    };
    show({});
    school().askPractice(this, show);
}

} // namespace banmen
