#include "play/background_judge.h"

#include "coach/judge.h"

#include <utility>

namespace banmen {

void BackgroundJudge::ask(const Position& position, Square move,
                          std::function<void(const MoveReview&)> then)
{
    m_job.start([position, move, then = std::move(then)](const std::stop_token& stop,
                                                         const BackgroundJob::Reply& reply) {
        if (const auto verdict = Judge(position.variant().game).review(position, move, stop))
            reply([verdict, then] { then(*verdict); });
    });
}

} // namespace banmen
