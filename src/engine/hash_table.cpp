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
    if (count != m_count)
        allocate(count);
}

void HashTable::clear()
{
    allocate(1);
}

void HashTable::allocate(std::size_t buckets)
{
    // Unlike a vector, calloc() leaves the zeroing to the system, page by page as they are used. So
    // a large table delays neither the start of a search nor its stop.
    m_buckets.reset(static_cast<Bucket*>(std::calloc(buckets, sizeof(Bucket))));
    if (!m_buckets)
        throw std::bad_alloc();
    m_count = buckets;
}

std::optional<HashEntry> HashTable::find(std::uint64_t key) const
{
    const Bucket& bucket = bucketOf(key);
    for (const HashEntry* entry : {&bucket.deepest, &bucket.latest}) {
        if (entry->key == key && entry->bound != HashEntry::Bound::None)
            return *entry;
    }
    return std::nullopt;
}

void HashTable::store(const HashEntry& entry)
{
    Bucket& bucket = bucketOf(entry.key);
    const bool replacesDeepest =
        entry.depth >= bucket.deepest.depth || entry.key == bucket.deepest.key;
    (replacesDeepest ? bucket.deepest : bucket.latest) = entry;
}

} // namespace banmen
