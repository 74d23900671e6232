#include "engine/hash_table.h"

#include <algorithm>
#include <bit>

namespace banmen {

HashEntry HashEntry::of(std::uint64_t key, int move, int depth, int score, int alpha, int beta)
{
    Bound bound = Bound::Exact;
    if (score <= alpha)
        bound = Bound::Upper;
    else if (score >= beta)
        bound = Bound::Lower;
    return {key, score, static_cast<std::int16_t>(move), static_cast<std::uint8_t>(depth), bound};
}

void HashTable::resize(std::size_t bytes)
{
    const std::size_t count = std::bit_floor(std::max<std::size_t>(1, bytes / sizeof(Bucket)));
    if (count != m_buckets.size())
        m_buckets = std::vector<Bucket>(count);
}

void HashTable::clear()
{
    m_buckets = std::vector<Bucket>(1);
}

std::optional<HashEntry> HashTable::find(std::uint64_t key) const
{
    const Bucket& bucket = m_buckets[key & (m_buckets.size() - 1)];
    for (const HashEntry* entry : {&bucket.deepest, &bucket.latest}) {
        if (entry->key == key && entry->bound != HashEntry::Bound::None)
            return *entry;
    }
    return std::nullopt;
}

void HashTable::store(const HashEntry& entry)
{
    Bucket& bucket = m_buckets[entry.key & (m_buckets.size() - 1)];
    const bool replacesDeepest =
        entry.depth >= bucket.deepest.depth || entry.key == bucket.deepest.key;
    (replacesDeepest ? bucket.deepest : bucket.latest) = entry;
}

} // namespace banmen
