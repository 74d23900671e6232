#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace banmen {

/// The moves of one search node. They are sorted only as far as they are taken, because most
/// nodes end after the first few.
template <std::size_t Capacity>
class MoveList {
public:
    void add(int move, int priority) { m_entries[m_size++] = {move, priority}; }
    [[nodiscard]] bool isEmpty() const { return m_size == 0; }

    /// Removes and returns the move with the highest priority.
    int takeBest()
    {
        const auto best = std::ranges::max_element(m_entries.begin(), m_entries.begin() + m_size,
                                                   {}, &Entry::priority);
        const int move = best->move;
        *best = m_entries[--m_size];
        return move;
    }

private:
    struct Entry {
        int move;
        int priority;
    };

    std::array<Entry, Capacity> m_entries; // Left unset: zeroing it would cost more than the node.
    std::size_t m_size = 0;
};

} // namespace banmen
