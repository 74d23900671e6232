#include "ui/play/opening_guide.h"

#include "play/game_controller.h"
#include "text/messages.h"
#include "ui/widgets/form.h"
#include "ui_opening_guide.h"

#include <algorithm>

namespace banmen {
namespace {

QPushButton* buttonFor(const Ui::OpeningGuide& ui, Choice choice)
{
    const std::array buttons{ui.keepButton, ui.swapButton, ui.placeTwoButton, ui.offerTenButton};
    return buttons.at(static_cast<std::size_t>(choice));
}

} // namespace

OpeningGuide::OpeningGuide(GameController& controller, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::OpeningGuide>()), m_controller(controller)
{
    setUpForm(*m_ui, this, [this] { showStep(); });
    for (const Choice choice : allChoices) {
        connect(buttonFor(*m_ui, choice), &QPushButton::clicked, this, [this, choice] {
            emit choiceMade();
            m_controller.live().choose(choice);
        });
    }
    connect(&m_controller, &GameController::gameChanged, this, &OpeningGuide::showStep);
    showStep();
}

OpeningGuide::~OpeningGuide() = default;

void OpeningGuide::showStep()
{
    const auto step = m_controller.openingStep();
    setVisible(step.has_value());
    if (!step)
        return;
    m_ui->guideLabel->setText(Messages::guidance(m_controller.game()));
    for (const Choice choice : allChoices) {
        QPushButton* button = buttonFor(*m_ui, choice);
        button->setText(Messages::name(choice, step->actor));
        button->setVisible(m_controller.acceptsMoves()
                           && std::ranges::count(step->choices, choice) > 0);
    }
}

} // namespace banmen
