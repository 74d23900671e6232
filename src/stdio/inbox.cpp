#include "stdio/inbox.h"

#include "rules/ascii.h"
#include "stdio/streams.h"

#include <algorithm>

namespace banmen::stdio {

Inbox::Inbox(std::string lastLine, std::function<bool(std::string_view)> interrupts, Seconds grace)
    : m_interrupts(std::move(interrupts)), m_grace(grace)
{
    m_reader = std::jthread([this, last = std::move(lastLine)] { read(last); });
}

std::optional<std::string> Inbox::take()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_ended || !m_lines.empty(); });
    if (m_lines.empty())
        return std::nullopt;
    std::string line = m_lines.front();
    m_lines.pop_front();
    return line;
}

void Inbox::runInterruptibly(const std::function<void(const std::stop_token&)>& work)
{
    bool done = false;
    const std::jthread worker([&](const std::stop_token& stop) {
        work(stop);
        const std::scoped_lock lock(m_mutex);
        done = true;
        m_changed.notify_all();
    });
    const auto isOver = [&] { return done || std::ranges::any_of(m_lines, m_interrupts); };
    std::unique_lock lock(m_mutex);
    constexpr std::chrono::milliseconds atOnce{50};
    const auto hasNews = [&] { return m_ended || isOver(); };
    if (!m_changed.wait_for(lock, atOnce, hasNews)) {
        m_changed.wait(lock, hasNews);
        m_wasDismissed = m_wasTold && m_lines.empty();
    }
    m_changed.wait_for(lock, m_wasTold ? m_grace : 1.5 * usualThinkingTime, isOver);
}

void Inbox::read(std::string_view lastLine)
{
    for (bool ended = false; !ended;) {
        const auto line = readLine();
        ended = !line || text::lowered(text::trimmed(*line)) == lastLine;
        const std::scoped_lock lock(m_mutex);
        if (!ended)
            m_lines.push_back(text::simplified(*line));
        m_wasTold = ended && line;
        m_ended = ended;
        m_changed.notify_all();
    }
}

} // namespace banmen::stdio
