#include "cli/match/match.h"

#include "rules/hash_mix.h"

namespace banmen::cli {
namespace {

DeclaredResult::Reason reasonFor(Forfeit::Cause cause)
{
    using Reason = DeclaredResult::Reason;
    if (cause == Forfeit::Cause::Resigned)
        return Reason::Resignation;
    return cause == Forfeit::Cause::OutOfTime || cause == Forfeit::Cause::Hung ? Reason::Time
                                                                               : Reason::Unstated;
}

} // namespace

Match::Match(const Entrant& first, const Entrant& second)
    : m_sides{{{first, makeContestant(first)}, {second, makeContestant(second)}}}
{
}

Match::Played Match::play(const Game& opening, std::uint64_t seed)
{
    Played played{opening.movesToCursor(), m_standings.games() % 2};
    Game& game = played.game;
    const ByColor<Side*> sides(&m_sides[played.black], &m_sides[1 - played.black]);
    ByColor<std::optional<TimeLeft>> clocks;
    for (const Color color : bothColors) {
        const Entrant& entrant = sides[color]->entrant;
        game.info().players[color] = {entrant.name.toStdString(), entrant.level};
        if (entrant.clock)
            clocks[color] = TimeLeft{entrant.clock->total, entrant.clock->increment};
    }

    Color acting = Color::Black;
    try {
        for (const Color color : bothColors) {
            acting = color;
            sides[color]->contestant->startGame(game, seed = hashMix(seed));
        }
        while (!game.outcome()) {
            acting = game.position().toMove();
            game.play(takeTurn(*sides[acting], game, clocks[acting]));
        }
    } catch (const Forfeit& forfeit) {
        played.forfeit = forfeit;
        sides[acting]->forfeits += forfeit.cause == Forfeit::Cause::Resigned ? 0 : 1;
        game.declare({winFor(opponent(acting)), reasonFor(forfeit.cause)});
    }

    m_standings.add(pointsFor(bothColors[played.black], *game.outcome()));
    return played;
}

Square Match::takeTurn(Side& side, const Game& game, std::optional<TimeLeft>& clock)
{
    side.contestant->getReady();
    const auto start = std::chrono::steady_clock::now();
    const Square move = side.contestant->move(game, clock);
    const Seconds spent = std::chrono::steady_clock::now() - start;
    side.thinking += spent;
    if (clock) {
        if (spent > clock->total)
            throw Forfeit{Forfeit::Cause::OutOfTime};
        clock->total += clock->increment - spent;
    }
    return move;
}

} // namespace banmen::cli
