#include "engine/zeroed_memory.h"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace banmen {

ZeroedMemory::ZeroedMemory(std::size_t bytes)
{
    const std::size_t alignment = bytes >= largePage ? largePage : cacheLine;
    std::size_t space = bytes + alignment;
    m_block.reset(std::calloc(space, 1));
    if (!m_block)
        throw std::bad_alloc();
    m_start = m_block.get();
    std::align(alignment, bytes, m_start, space);
#ifdef MADV_HUGEPAGE
    // With small pages, nearly every look-up would also miss the processor's address cache.
    if (alignment == largePage)
        madvise(m_start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace banmen
