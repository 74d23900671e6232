#include "players/window_seat.h"

#include "formats/io/text.h"

namespace banmen {

namespace {

/// The level that bargains for an outside engine, since no protocol has the opening rules.
constexpr Level deputy(9);

} // namespace

WindowSeat::WindowSeat(const CpuSeat::Settings& settings, const std::shared_ptr<ProtocolLog>& log)
    : m_cpu(settings, QThread::LowPriority), m_black(log), m_white(log)
{
    connect(&m_cpu, &Seat::ready, this, &Seat::ready);
    connect(&m_cpu, &Seat::began, this, &Seat::began);
    connect(&m_cpu, &Seat::progressed, this, &Seat::progressed);
    connect(&m_cpu, &Seat::answered, this, &Seat::answered);
    for (const Color color : bothColors) {
        connect(&guest(color), &GuestEngine::began, this, &Seat::began);
        connect(&guest(color), &GuestEngine::answered, this, &Seat::answered);
        connect(&guest(color), &GuestEngine::failed, this, [this](const EngineFault& fault) {
            if (fault.cause == EngineFault::Cause::Resigned)
                emit gaveUp({Forfeit::Cause::Resigned});
            else
                emit failed(fault);
        });
    }
}

void WindowSeat::dismissAllBut(const ByColor<Player>& players)
{
    for (const Color color : bothColors) {
        if (!players[color].isOutside())
            guest(color).dismiss();
    }
}

void WindowSeat::request(const Game& game, std::optional<TimeLeft> clock)
{
    const Player& player = game.playerToMove();
    if (!player.isOutside()) {
        m_cpu.request(game, clock);
    } else if (game.openingStep()) {
        Game bargain = game;
        bargain.info().players[game.actor()].kind = deputy;
        m_cpu.request(bargain, clock);
    } else if (OutsideSeat* seat =
                   guest(game.actor()).seatFor(text::toQString(player.name), game)) {
        seat->request(game, clock);
    }
}

void WindowSeat::cancel()
{
    m_cpu.cancel();
    m_black.cancel();
    m_white.cancel();
}

} // namespace banmen
