#pragma once

#include "rules/game.h"

class QSettings;

namespace banmen {

enum class Opponent : std::uint8_t { Cpu, Person, Watch };

[[nodiscard]] std::string_view nameOf(Opponent opponent);

/// The choices of the start page for one game.
struct GameSetup {
    Variant variant = {};
    Opponent opponent = Opponent::Cpu;
    Color color = Color::Black;  ///< The person's, against the CPU.
    Level level = Level();       ///< The CPU's; when watching, Black's.
    Level secondLevel = Level(); ///< When watching, White's.
    ByColor<int> handicap = {};

    [[nodiscard]] ByColor<Player> players() const;
    [[nodiscard]] Game newGame() const;

    /// The last choices for a game. Whatever is missing or damaged is the default.
    [[nodiscard]] static GameSetup load(const QSettings& settings, GameKind game);
    [[nodiscard]] static GameKind lastGame(const QSettings& settings);
    /// Also makes this the last game.
    void save(QSettings& settings) const;

    bool operator==(const GameSetup&) const = default;
};

} // namespace banmen
