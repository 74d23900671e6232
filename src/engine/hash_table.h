#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

namespace banmen {

/// What earlier searching found out about a position.
struct HashEntry {
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    std::uint64_t key = 0;
    std::int32_t score = 0;
    std::int16_t move = 0; ///< In the search's own numbering.
    std::uint8_t depth = 0;
    Bound bound = Bound::None;

    /// The entry for a search of the window (alpha, beta) that returned `score`.
    [[nodiscard]] static HashEntry of(std::uint64_t key, int move, int depth, int score, int alpha,
                                      int beta);

    /// Whether the score answers a search to `wantedDepth` with this window.
    [[nodiscard]] bool decides(int wantedDepth, int alpha, int beta) const
    {
        return depth >= wantedDepth
               && (bound == Bound::Exact || (bound == Bound::Lower && score >= beta)
                   || (bound == Bound::Upper && score <= alpha));
    }
};

class HashTable {
public:
    HashTable() { clear(); }

    /// Takes the largest power of two within `bytes`. Keeps the entries if that is no change.
    void resize(std::size_t bytes);
    void clear();

    [[nodiscard]] std::optional<HashEntry> find(std::uint64_t key) const;
    void store(const HashEntry& entry);

private:
    /// One slot for the deepest result, which saves most, and one for the latest.
    struct Bucket {
        HashEntry deepest;
        HashEntry latest;
    };

    void allocate(std::size_t buckets);
    [[nodiscard]] Bucket& bucketOf(std::uint64_t key) const
    {
        return m_buckets.get()[key & (m_count - 1)];
    }

    std::unique_ptr<Bucket, decltype(&std::free)> m_buckets{nullptr, &std::free};
    std::size_t m_count = 0;
};

} // namespace banmen
