#include "play/hints.h"

namespace banmen {

Hints::Hints()
{
    connect(&m_worker, &CpuWorker::decided, this, &Hints::give);
}

void Hints::ask(const Position& position, const std::optional<OpeningStep>& step)
{
    m_isBusy = true;
    m_request.position = position;
    m_request.opening = step;
    m_worker.request(m_request);
}

void Hints::clear()
{
    m_worker.cancel();
    m_isBusy = false;
    m_square.reset();
}

void Hints::give(const Decision& decision)
{
    m_isBusy = false;
    // The hash table would otherwise stay for as long as the window does.
    m_worker.forget(m_request.position.variant().game);
    const Declaration advice =
        decision.declarations.empty() ? decision.choice.move : decision.declarations.front();
    if (const auto* choice = std::get_if<Choice>(&advice)) {
        emit given(ChoiceHinted{*choice, m_request.opening->actor});
        return;
    }
    m_square = std::get<Square>(advice);
    emit given(HintGiven{m_request.position.variant(), *m_square});
}

} // namespace banmen
