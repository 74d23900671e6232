#include "play/turn_timer.h"

namespace banmen {

TurnTimer::TurnTimer()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (reading()->hasRunOut(m_color)) {
            emit ranOut();
        } else {
            awaitNextSecond();
            emit ticked();
        }
    });
}

void TurnTimer::start(const GameClock& clock, Color color)
{
    m_clock = clock;
    m_color = color;
    m_elapsed.start();
    awaitNextSecond();
}

std::optional<GameClock> TurnTimer::reading() const
{
    auto clock = m_clock;
    if (clock)
        clock->charge(m_color, std::chrono::round<Milliseconds>(
                                   std::chrono::nanoseconds(m_elapsed.nsecsElapsed())));
    return clock;
}

std::optional<GameClock> TurnTimer::stop()
{
    const auto last = reading();
    m_clock.reset();
    m_timer.stop();
    return last;
}

void TurnTimer::awaitNextSecond()
{
    m_timer.start(reading()->left[m_color] % std::chrono::seconds(1) + Milliseconds(1));
}

} // namespace banmen
