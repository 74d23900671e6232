#include "play/hints.h"

#include "coach/illustration.h"

namespace banmen {

Hints::Hints()
{
    connect(&m_worker, &CpuWorker::decided, this, &Hints::explain);
}

std::optional<Square> Hints::square() const
{
    return m_found && (!m_found->contrast || m_timesAsked > 1) ? std::optional(m_found->move)
                                                               : std::nullopt;
}

void Hints::ask(const Position& position, const std::optional<OpeningStep>& step)
{
    if (++m_timesAsked == 1) {
        m_request.position = position;
        m_request.opening = step;
        m_worker.request(m_request);
    } else if (m_found) {
        give();
    }
}

void Hints::clear()
{
    m_worker.cancel();
    m_explanation.cancel();
    m_timesAsked = 0;
    m_found.reset();
}

void Hints::explain(const Decision& decision)
{
    // The hash table would otherwise stay for as long as the window does.
    m_worker.forget(m_request.position.variant().game);
    const Declaration advice =
        decision.declarations.empty() ? decision.choice.move : decision.declarations.front();
    if (const auto* choice = std::get_if<Choice>(&advice)) {
        m_timesAsked = 0;
        emit given(ChoiceHinted{*choice, m_request.opening->actor});
        return;
    }

    // The stones of an opening rule are not meant to be the strongest.
    m_explanation.start([this, hint = HintGiven{m_request.position, std::get<Square>(advice)},
                         isFree = !m_request.opening](const std::stop_token& stop,
                                                      const BackgroundJob::Reply& reply) mutable {
        if (isFree)
            hint.contrast = contrastTo(hint.position, hint.move, stop);
        reply([this, hint] {
            m_found = hint;
            give();
        });
    });
}

void Hints::give()
{
    if (square())
        emit given(*m_found);
    else
        emit given(
            IdeaHinted{m_found->contrast->idea(), m_found->contrast->reason->wording->moral});
}

} // namespace banmen
