#include "players/outside_seat.h"

#include "players/engine_driver.h"

#include <cstdint>
#include <utility>

namespace banmen {

using Reply = BackgroundJob::Reply;

OutsideSeat::OutsideSeat(EngineSettings settings) : m_settings(std::move(settings)) {}

OutsideSeat::~OutsideSeat()
{
    m_job.runAndWait([this] { m_driver = nullptr; });
}

bool OutsideSeat::launch()
{
    bool isRunning = false;
    m_job.runAndWait([&] { isRunning = driver().launch(); });
    return isRunning;
}

void OutsideSeat::startGame(const Game& game, std::uint64_t /*seed*/)
{
    converse([this, line = game.movesToCursor()](const std::stop_token& stop, const Reply& reply) {
        driver().startGame(line, stop);
        reply([this] { emit ready(); });
    });
}

void OutsideSeat::request(const Game& game, std::optional<TimeLeft> clock)
{
    converse([this, line = game.movesToCursor(), clock](const std::stop_token& stop,
                                                        const Reply& reply) {
        driver().catchUp(line, stop);
        reply([this] { emit began(); });
        reply([this, move = driver().move(line, clock, stop)] { emit answered({move}); });
    });
}

std::optional<Seconds> OutsideSeat::retire()
{
    std::optional<Seconds> time;
    m_job.runAndWait([&] { time = driver().retire(); });
    return time;
}

void OutsideSeat::converse(BackgroundJob::Work work)
{
    m_job.start([this, work = std::move(work)](const std::stop_token& stop, const Reply& reply) {
        try {
            work(stop, reply);
        } catch (const Forfeit& forfeit) {
            reply([this, forfeit] { emit gaveUp(forfeit); });
        }
    });
}

EngineDriver& OutsideSeat::driver()
{
    if (!m_driver)
        m_driver = traitsOf(m_settings.protocol).makeDriver(m_settings);
    return *m_driver;
}

} // namespace banmen
