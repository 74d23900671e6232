#include "play/autoplay.h"

#include "play/game_controller.h"

#include <QScopedValueRollback>

namespace banmen {

Autoplay::Autoplay(GameController& controller) : m_controller(controller)
{
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &Autoplay::step);
    connect(&controller, &GameController::gameChanged, this, [this] {
        if (!m_stepping)
            setRunning(false);
    });
}

void Autoplay::setRunning(bool running)
{
    if (running == isRunning())
        return;
    if (running && !hasNext())
        m_controller.goToStart();
    if (running && hasNext())
        m_timer.start();
    else
        m_timer.stop();
    emit runningChanged();
}

bool Autoplay::hasNext() const
{
    return m_controller.game().hasNext();
}

void Autoplay::step()
{
    const QScopedValueRollback stepping(m_stepping, true);
    m_controller.goToNext();
    setRunning(hasNext());
}

} // namespace banmen
