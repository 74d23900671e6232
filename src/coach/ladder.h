#pragma once

#include "rules/game.h"

namespace banmen {

/// An opponent on the ladder.
struct Rung {
    Level level = Level();
    int corners = 0; ///< The person's handicap.

    bool operator==(const Rung&) const = default;
};

/// That of a game between a person and one of the levels. Nothing if it is not on the ladder.
[[nodiscard]] std::optional<Rung> rungOf(const Game& game);

/// Follows a player's games, and tells which opponent suits them next.
class Ladder {
public:
    Ladder(GameKind game, Level first);

    [[nodiscard]] Rung suggestion() const { return m_rungs[m_index]; }
    /// What a win against this one leads to. Nothing at the top.
    [[nodiscard]] std::optional<Rung> above(const Rung& rung) const;

    /// With or without help. A game that is unfinished, or not on the ladder, changes nothing.
    void add(const Game& game);

private:
    std::vector<Rung> m_rungs; ///< The easiest first.
    std::size_t m_index = 0;
    int m_strikes = 0;
};

} // namespace banmen
