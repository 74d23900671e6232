#include "ui/play/player_menu.h"

#include "text/messages.h"
#include "ui/widgets/form.h"

namespace banmen {

PlayerMenu::PlayerMenu(GameController& controller, Color color, QWidget* parent)
    : QMenu(parent), m_controller(controller), m_color(color)
{
    retitle();
    connect(this, &QMenu::aboutToShow, this, &PlayerMenu::refill);
    onLanguageChange(this, [this] { retitle(); });
}

void PlayerMenu::retitle()
{
    setTitle(m_color == Color::Black ? tr("Who plays &Black") : tr("Who plays &White"));
}

void PlayerMenu::refill()
{
    const Game& game = m_controller.game();
    const auto add = [&](const QString& text, std::optional<Level> cpu) {
        QAction* action =
            addAction(text, this, [this, cpu] { m_controller.live().setPlayer(m_color, cpu); });
        action->setCheckable(true);
        action->setChecked(game.info().players[m_color].cpu == cpu);
    };
    clear();
    add(tr("A person"), std::nullopt);
    addSeparator();
    for (const Level level : Level::allFor(game.variant().game))
        add(tr("CPU: %1").arg(Messages::name(level)), level);
}

} // namespace banmen
