#include "players/protocol_log.h"

#include "formats/io/text.h"

#include <algorithm>
#include <utility>

namespace banmen {

void ProtocolLog::add(const QString& line)
{
    constexpr qsizetype mostLines = 1000;
    constexpr qsizetype longest = 400;
    const QString plain = text::toQString(text::withoutControls(line.left(longest).toStdString()));
    const std::scoped_lock lock(m_mutex);
    m_lines << plain;
    ++m_count;
    if (m_lines.size() > mostLines)
        m_lines.removeFirst();
}

QStringList ProtocolLog::linesSince(qint64& seen) const
{
    const std::scoped_lock lock(m_mutex);
    return m_lines.last(std::min<qint64>(m_count - std::exchange(seen, m_count), m_lines.size()));
}

} // namespace banmen
