#include "players/cpu_time.h"

#ifdef Q_OS_WIN
#include <windows.h>

#include <bit>
#else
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
#ifdef Q_OS_WIN
    FILETIME start{};
    FILETIME end{};
    FILETIME kernel{};
    FILETIME user{};
    if (m_whom == Of::ThisProcess
        && GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user))
        return WindowsTicks(std::bit_cast<std::int64_t>(kernel)
                            + std::bit_cast<std::int64_t>(user));
#else
    rusage usage{};
    if (getrusage(m_whom == Of::Children ? RUSAGE_CHILDREN : RUSAGE_SELF, &usage) == 0) {
        return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
               + std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    }
#endif
    return std::nullopt;
}

} // namespace banmen
