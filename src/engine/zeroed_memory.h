#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>

namespace banmen {

/// A block of zero bytes for a large table that is read at random. It starts on a cache line.
///
/// Where the system zeroes each page at its first use, as Linux does, a large block delays neither
/// the start of a search nor its stop.
class ZeroedMemory {
public:
    static constexpr std::size_t cacheLine = 64;
    static constexpr std::size_t largePage = std::size_t{2} << 20;

    explicit ZeroedMemory(std::size_t bytes);

    /// All zero bytes must be a valid T.
    template <typename T>
    [[nodiscard]] T* as() const
    {
        static_assert(alignof(T) <= cacheLine);
        return static_cast<T*>(m_start);
    }

private:
    std::unique_ptr<void, decltype(&std::free)> m_block{nullptr, &std::free};
    void* m_start = nullptr;
};

} // namespace banmen
