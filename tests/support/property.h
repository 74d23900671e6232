#pragma once

#include "rules/position.h"

#include <cstdint>
#include <functional>

namespace banmen::test {

/// Random numbers that steer one case of a property test. A failing case shrinks to few and small
/// ones.
class Dice {
public:
    explicit Dice(std::vector<std::uint16_t> rolls) : m_rolls(std::move(rolls)) {}

    [[nodiscard]] bool hasMore() const { return m_next < m_rolls.size(); }
    /// From 0 to `sides` - 1; zero once the rolls are used up.
    int roll(std::size_t sides)
    {
        return hasMore() ? static_cast<int>(m_rolls[m_next++] % sides) : 0;
    }
    template <typename Range>
    auto pick(const Range& range)
    {
        return range[roll(std::size(range))];
    }

    /// Any rule on a board that is small enough to get crowded.
    Variant gomokuVariant();
    /// Either game.
    Variant variant();
    /// A legal move or the forced pass. The game must not be over.
    Move move(const Position& position);

private:
    std::vector<std::uint16_t> m_rolls;
    std::size_t m_next = 0;
};

/// Tries `property` on a fixed, seeded series of cases of up to 300 rolls each. RC_PARAMS, as in
/// "seed=7 max_success=10000", chooses another series.
[[nodiscard]] bool holds(const std::function<bool(Dice&)>& property);

} // namespace banmen::test
