#include "players/cpu_worker.h"

namespace banmen {

void CpuWorker::request(const MoveRequest& request)
{
    m_job.start([this, request](const std::stop_token& stop, const BackgroundJob::Reply& reply) {
        const Decision decision = m_player.decide(request, stop, [&](const SearchResult& soFar) {
            reply([this, soFar] { emit progressed(soFar); });
        });
        reply([this, decision] { emit decided(decision); });
    });
}

void CpuWorker::forget(GameKind game)
{
    m_job.start([this, game](const std::stop_token&, const BackgroundJob::Reply& reply) {
        m_player.engineFor(game).forget();
        reply([this] { emit forgot(); });
    });
}

} // namespace banmen
