#pragma once

#include "rules/hash_mix.h"

#include <cstdint>
#include <span>
#include <utility>

namespace banmen::training {

/// Random numbers that are the same with every compiler, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(hashMix(seed)) {}

    /// A series of its own for one part of a job, whatever was drawn for the others.
    [[nodiscard]] Random branch(std::uint64_t part) const
    {
        return Random(m_state ^ hashMix(part));
    }

    /// From 0 to `count` - 1.
    int below(std::size_t count)
    {
        return static_cast<int>((hashMix(++m_state) >> 32) * count >> 32);
    }
    bool chance(int percent) { return below(100) < percent; }
    /// From -`most` to `most`.
    float within(float most) { return most * static_cast<float>(below(2001) - 1000) / 1000; }

    template <typename T>
    void shuffle(std::span<T> values)
    {
        for (std::size_t left = values.size(); left > 1; --left)
            std::swap(values[left - 1], values[below(left)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace banmen::training
