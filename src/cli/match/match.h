#pragma once

#include "cli/match/entrant.h"
#include "cli/match/standings.h"

#include <algorithm>
#include <cstdint>

namespace banmen::cli {

/// Referees games between two entrants, who are numbered 0 and 1.
class Match {
public:
    struct Side {
        Entrant entrant;
        std::unique_ptr<Seat> seat;
        Seconds thinking = {}; ///< By the clock on the wall.
        int forfeits = 0;
    };

    struct Played {
        Game game;
        int black = 0; ///< Who had that colour.
        std::optional<Forfeit> forfeit = {};
    };

    Match(const Entrant& first, const Entrant& second);

    /// Plays on from the opening's cursor. The first entrant is Black in every other game,
    /// beginning with the first.
    Played play(const Game& opening, std::uint64_t seed);

    [[nodiscard]] const Standings& standings() const { return m_standings; }
    [[nodiscard]] std::array<Side, 2>& sides() { return m_sides; }

private:
    std::array<Side, 2> m_sides;
    Standings m_standings;
};

} // namespace banmen::cli
