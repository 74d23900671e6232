#pragma once

#include "engine/budget.h"

#include <cstdint>
#include <utility>

namespace banmen::gomoku {

/// One thread's way to a budget. It reports in batches, so that threads rarely meet there.
class NodeCounter {
public:
    explicit NodeCounter(Budget& budget) : m_budget(&budget) {}

    void count()
    {
        if (++m_unreported == batch)
            report();
    }
    void report() { m_budget->countNodes(std::exchange(m_unreported, 0)); }
    [[nodiscard]] bool isSpent() const { return m_budget->isSpent(); }

private:
    static constexpr std::uint64_t batch = 64;

    Budget* m_budget;
    std::uint64_t m_unreported = 0;
};

} // namespace banmen::gomoku
