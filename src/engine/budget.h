#pragma once

#include "engine/engine.h"

namespace banmen {

/// Counts the nodes of one search and tells it when to give up.
class Budget {
public:
    Budget(const Limits& limits, std::stop_token stop)
        : m_maxNodes(limits.nodes.value_or(UINT64_MAX)),
          m_maxTime(limits.time.value_or(Seconds::max())),
          m_stop(std::move(stop))
    {
    }

    void countNode()
    {
        if (++m_nodes % nodesBetweenChecks == 0)
            m_spent = m_nodes >= m_maxNodes || m_stop.stop_requested() || elapsed() >= m_maxTime;
    }

    /// Once true it stays so, and every score still being computed is meaningless.
    [[nodiscard]] bool isSpent() const { return m_spent; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }
    [[nodiscard]] Seconds elapsed() const { return Clock::now() - m_start; }

private:
    using Clock = std::chrono::steady_clock;

    // About a millisecond of the slowest search, and rare enough to hide the clock's cost.
    static constexpr std::uint64_t nodesBetweenChecks = 512;

    std::uint64_t m_maxNodes;
    Seconds m_maxTime;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
    std::uint64_t m_nodes = 0;
    bool m_spent = false;
};

} // namespace banmen
