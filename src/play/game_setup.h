#pragma once

#include "coach/experience.h"
#include "coach/ladder.h"
#include "engine/engine.h"
#include "rules/game.h"

#include <cstdint>

class QSettings;

namespace banmen {

enum class Opponent : std::uint8_t { Cpu, Person, Watch };

[[nodiscard]] std::string_view nameOf(Opponent opponent);

/// How a game begins. With a handicap, it is always as usual.
enum class Opening : std::uint8_t {
    Usual,
    Random,     ///< A few moves that leave the chances even.
    Repertoire, ///< As usual, but the CPU plays into the person's lines.
    Tournament, ///< Swap2 or Taraguchi-10, whichever goes with the rule.
    // For Renju. Under another rule they are as Tournament.
    Soosyrv,
    Rif,
    Yamaguchi,
};

/// The rule by which the players bargain, if they do.
[[nodiscard]] std::optional<OpeningRule> openingRuleOf(Opening opening, const Variant& variant);

[[nodiscard]] std::string_view nameOf(Opening opening);

/// The choices behind Options, for one game.
struct GameSetup {
    Variant variant = {};
    Opponent opponent = Opponent::Cpu;
    Color color = Color::Black;      ///< The person's, against the CPU.
    Level level = Level();           ///< The CPU's; when watching, Black's.
    Level secondLevel = Level();     ///< When watching, White's.
    ByColor<std::string> names = {}; ///< Of two people.
    /// Against the CPU, `matched` takes the place of `level`. It does until a level is chosen.
    bool matchMe = false;
    /// What the ladder last suggested. It is a setting so that no game has to wait for the library.
    Rung matched = {firstLevelFor({})};
    ByColor<int> handicap = {};
    Opening opening = Opening::Usual;
    TimeControl timeControl = {}; ///< No clocks if the total is zero.
    /// Nothing if White has the same as Black.
    std::optional<TimeControl> whiteTimeControl = {};
    Milliseconds thinkingTime =
        std::chrono::round<Milliseconds>(usualThinkingTime); ///< Of level 10.

    [[nodiscard]] bool isMatched() const { return matchMe && opponent == Opponent::Cpu; }
    /// The level to set against a person.
    [[nodiscard]] Level cpuLevel() const { return matchMe ? matched.level : level; }
    /// The chosen handicap, or else the matched one.
    [[nodiscard]] ByColor<int> handicapFor(Color person) const;
    [[nodiscard]] ByColor<Player> players() const;
    [[nodiscard]] Game newGame() const;
    /// A new game from `start`, with the players and the time control of `last`. A matched CPU
    /// follows the ladder.
    [[nodiscard]] Game rematch(const Position& start, const GameInfo& last) const;

    /// The last choices for a game. Whatever is missing or damaged is the default.
    [[nodiscard]] static GameSetup load(const QSettings& settings, GameKind game);
    [[nodiscard]] static GameKind lastGame(const QSettings& settings);
    /// Also makes this the last game. The matched level is not saved here.
    void save(QSettings& settings) const;
    static void saveLastGame(QSettings& settings, GameKind game);
    static void saveMatched(QSettings& settings, GameKind game, const Rung& rung);

    bool operator==(const GameSetup&) const = default;
};

} // namespace banmen
