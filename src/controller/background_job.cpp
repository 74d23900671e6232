#include "controller/background_job.h"

namespace banmen {

BackgroundJob::BackgroundJob(QThread::Priority priority)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(priority);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJob::start(Work work)
{
    cancel();
    m_pool.start([this, work = std::move(work), stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        work(stop, [&](std::function<void()> announce) {
            QMetaObject::invokeMethod(this, [stop, announce = std::move(announce)] {
                if (!stop.stop_requested())
                    announce();
            });
        });
    });
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_stop = {};
}

} // namespace banmen
