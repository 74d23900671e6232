#include "formats/books/book_stream.h"

#include "formats/reading/limits.h"
#include "formats/reading/read_error.h"

#include <lz4frame.h>

#include <new>
#include <utility>

namespace banmen {

BookStream::BookStream(QIODevice& file, bool isCompressed, std::function<bool(double)> progress)
    : m_file(file), m_progress(std::move(progress))
{
    if (isCompressed
        && LZ4F_isError(LZ4F_createDecompressionContext(&m_decompressor, LZ4F_VERSION)) != 0)
        throw std::bad_alloc();
}

BookStream::~BookStream()
{
    LZ4F_freeDecompressionContext(m_decompressor);
}

bool BookStream::atEnd()
{
    while (m_taken == m_bytes.size()) {
        if (!fill())
            return true;
    }
    return false;
}

QByteArrayView BookStream::take(qsizetype count)
{
    while (m_bytes.size() - m_taken < count) {
        if (!fill())
            throw ReadFailure(ReadError::Cause::DamagedBook);
    }
    return QByteArrayView(m_bytes).sliced(std::exchange(m_taken, m_taken + count), count);
}

bool BookStream::fill()
{
    using Cause = ReadError::Cause;
    constexpr qsizetype piece = 1 << 16;
    if (!m_progress(static_cast<double>(m_file.pos())
                    / static_cast<double>(std::max<qint64>(m_file.size(), 1))))
        throw ReadFailure(Cause::Cancelled);
    m_bytes.remove(0, std::exchange(m_taken, 0));
    if (m_input.isEmpty())
        m_input = m_file.read(piece);
    if (m_decompressor == nullptr) {
        m_bytes += m_input;
        return !std::exchange(m_input, {}).isEmpty();
    }
    if (m_input.isEmpty() && m_isFrameWhole)
        return false;

    const qsizetype before = m_bytes.size();
    m_bytes.resize(before + piece);
    std::size_t made = piece;
    std::size_t used = m_input.size();
    const std::size_t wanted = LZ4F_decompress(m_decompressor, m_bytes.data() + before, &made,
                                               m_input.constData(), &used, nullptr);
    if (LZ4F_isError(wanted) != 0)
        throw ReadFailure(Cause::DamagedBook);
    if (made == 0 && used == 0)
        throw ReadFailure(Cause::DamagedBook);
    m_isFrameWhole = wanted == 0;
    m_input.remove(0, static_cast<qsizetype>(used));
    m_bytes.resize(before + static_cast<qsizetype>(made));
    m_total += static_cast<qint64>(made);
    if (m_total > limits::bookBytes)
        throw ReadFailure(Cause::BookTooLarge);
    return true;
}

} // namespace banmen
