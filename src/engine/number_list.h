#pragma once

#include <cstdint>
#include <span>
#include <vector>

// How weights are stored. A number takes seven bits a byte, low bits first, and its sign is its
// lowest bit. Most weights are small, and take one byte.

namespace banmen {

inline constexpr unsigned moreBitsFollow = 0x80;

inline void appendNumber(std::vector<std::uint8_t>& bytes, int number)
{
    auto bits = static_cast<unsigned>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; bits >= moreBitsFollow; bits /= moreBitsFollow)
        bytes.push_back(static_cast<std::uint8_t>(bits | moreBitsFollow));
    bytes.push_back(static_cast<std::uint8_t>(bits));
}

class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    /// Zero if there is none.
    std::int16_t next()
    {
        unsigned bits = 0;
        for (int shift = 0; shift < 16 && m_place < m_bytes.size(); shift += 7) {
            const unsigned byte = m_bytes[m_place++];
            bits |= byte % moreBitsFollow << shift;
            if (byte < moreBitsFollow)
                return static_cast<std::int16_t>(bits / 2 ^ (0 - bits % 2));
        }
        m_failed = true;
        return 0;
    }

    [[nodiscard]] bool hasMore() const { return !m_failed && m_place < m_bytes.size(); }
    [[nodiscard]] bool tookExactlyAll() const { return !m_failed && m_place == m_bytes.size(); }

private:
    std::span<const std::uint8_t> m_bytes;
    std::size_t m_place = 0;
    bool m_failed = false;
};

} // namespace banmen
