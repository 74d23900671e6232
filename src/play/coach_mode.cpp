#include "play/coach_mode.h"

#include <utility>

namespace banmen {

void CoachMode::setOn(bool on)
{
    m_isOn = on;
    drop();
}

void CoachMode::watch(const Position& position, Square move)
{
    drop();
    m_judge.ask(position, move, [this, position](const MoveReview& verdict) {
        if (verdict.label == Label::Blunder) {
            m_objection = {position, verdict};
            emit changed();
        }
    });
}

void CoachMode::drop()
{
    m_judge.cancel();
    if (std::exchange(m_objection, std::nullopt))
        emit changed();
}

} // namespace banmen
