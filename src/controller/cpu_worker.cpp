#include "controller/cpu_worker.h"

namespace banmen {

CpuWorker::CpuWorker(QObject* parent) : QObject(parent)
{
    m_thread.setObjectName(QStringLiteral("CPU player"));
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

CpuWorker::~CpuWorker()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void CpuWorker::request(const MoveRequest& request)
{
    cancel();
    QMetaObject::invokeMethod(&m_inbox, [this, request, id = m_currentId,
                                         stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        const Decision decision = m_player.decide(request, stop, [&](const SearchResult& soFar) {
            reply(id, [this, soFar] { emit progressed(soFar); });
        });
        reply(id, [this, decision] { emit decided(decision); });
    });
}

void CpuWorker::cancel()
{
    ++m_currentId;
    m_stop.request_stop();
    m_stop = {};
}

void CpuWorker::reply(RequestId id, std::function<void()> announce)
{
    QMetaObject::invokeMethod(this, [this, id, announce = std::move(announce)] {
        if (id == m_currentId)
            announce();
    });
}

} // namespace banmen
