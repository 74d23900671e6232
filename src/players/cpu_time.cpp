#include "players/cpu_time.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace banmen {

CpuMeter::Span::~Span()
{
    if (const auto end = m_meter.now(); end && m_start)
        m_meter.m_total += *end - *m_start;
}

std::optional<Seconds> CpuMeter::now() const
{
#ifdef Q_OS_UNIX
    rusage usage{};
    if (getrusage(m_whom == Of::Children ? RUSAGE_CHILDREN : RUSAGE_SELF, &usage) == 0) {
        return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
               + std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    }
#endif
    return std::nullopt;
}

} // namespace banmen
