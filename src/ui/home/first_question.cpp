#include "ui/home/first_question.h"

#include "ui/widgets/form.h"
#include "ui_first_question.h"

namespace banmen {

FirstQuestion::FirstQuestion(QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::FirstQuestion>())
{
    const auto describe = [this] {
        for (const Experience experience : allExperiences)
            buttonFor(experience)->setAccessibleDescription(m_ui->questionLabel->text());
    };
    setUpForm(*m_ui, this, describe);
    describe();
    for (const Experience experience : allExperiences)
        connect(buttonFor(experience), &QPushButton::clicked, this,
                [this, experience] { emit answered(experience); });
}

FirstQuestion::~FirstQuestion() = default;

void FirstQuestion::showAnswer(std::optional<Experience> experience)
{
    if (experience)
        buttonFor(*experience)->setChecked(true);
}

QAbstractButton* FirstQuestion::buttonFor(Experience experience) const
{
    const std::array buttons{m_ui->newcomerButton, m_ui->knowsRulesButton, m_ui->clubButton};
    return buttons.at(static_cast<std::size_t>(experience));
}

} // namespace banmen
