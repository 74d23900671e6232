#pragma once

#include "engine/engine.h"

#include <atomic>
#include <cstdint>

namespace banmen {

/// Counts the nodes of one search, on all its threads, and tells it when to give up.
class Budget {
public:
    /// About a millisecond of the slowest search, and rare enough to hide the clock's cost.
    static constexpr std::uint64_t nodesBetweenChecks = 512;

    explicit Budget(const Limits& limits = {}, std::stop_token stop = {})
        : m_maxNodes(limits.nodes.value_or(UINT64_MAX)),
          m_maxTime(limits.time.value_or(Seconds::max())),
          m_stop(std::move(stop))
    {
    }

    void countNodes(std::uint64_t count = 1)
    {
        const std::uint64_t total = m_nodes.fetch_add(count, std::memory_order_relaxed) + count;
        if (total % nodesBetweenChecks < count)
            check();
    }

    /// Looks at the limits now, for work that counts no nodes.
    void check()
    {
        if (nodes() >= m_maxNodes || m_stop.stop_requested() || elapsed() >= m_maxTime)
            m_spent = true;
    }

    /// Ends the search on every thread.
    void spend() { m_spent = true; }

    /// Once true it stays so, and every score still being computed is meaningless.
    [[nodiscard]] bool isSpent() const { return m_spent; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }
    [[nodiscard]] Seconds elapsed() const { return Clock::now() - m_start; }

private:
    using Clock = std::chrono::steady_clock;

    // On a cache line of its own, or each count would slow every other thread's isSpent().
    alignas(64) std::atomic<std::uint64_t> m_nodes = 0;
    alignas(64) std::atomic<bool> m_spent = false;
    std::uint64_t m_maxNodes;
    Seconds m_maxTime;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
};

} // namespace banmen
