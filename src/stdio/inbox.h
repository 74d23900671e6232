#pragma once

#include "engine/engine.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

namespace banmen::stdio {

/// The lines of standard input, read ahead so that one of them can end a search.
class Inbox {
public:
    /// Reading ends after `lastLine`, which is given in lower case and may come in any, or else
    /// with the input. `grace` is how long work may go on after that line.
    Inbox(std::string lastLine, std::function<bool(std::string_view)> interrupts,
          Seconds grace = 1.5 * usualThinkingTime);

    /// Without spare spaces. Nothing once all have been taken.
    [[nodiscard]] std::optional<std::string> take();

    /// Runs `work`, and asks it to stop once a line that interrupts is waiting. After the end of
    /// the input it still gets a little time, so that a piped script has its answers.
    void runInterruptibly(const std::function<void(const std::stop_token&)>& work);

    /// Whether the last line came while work was under way. In a piped script it comes at once.
    [[nodiscard]] bool wasDismissed() const { return m_wasDismissed; }

private:
    void read(std::string_view lastLine);

    std::function<bool(std::string_view)> m_interrupts;
    Seconds m_grace;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::string> m_lines;
    bool m_ended = false;
    bool m_wasTold = false; ///< By the last line, as opposed to the end of the input.
    bool m_wasDismissed = false;
    std::jthread m_reader;
};

} // namespace banmen::stdio
