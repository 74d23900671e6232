#pragma once

#include "coach/practice.h"
#include "library/own_games.h"

namespace banmen {

/// A point of a graph.
struct DatedValue {
    /// As exactly as it is known: "2026-12-25", "2026-12" or "2026". It may be empty.
    QString date;
    double value = 0;
    // What it comes from, if that is one game or one puzzle.
    GameId game = 0;
    QString puzzle = {};
};

/// What a player's own games of one kind show.
struct Progress {
    /// The latest games that are looked at.
    static constexpr int mostGames = 200;
    /// Of those that are reviewed, the latest that the phases and ideas go by.
    static constexpr int recentGames = 30;
    /// From fewer reviewed games, nothing is concluded.
    static constexpr int fewestGames = 3;
    /// From fewer, no change is.
    static constexpr int fewestForChange = 10;

    struct Results {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        std::vector<GameId> games = {};
    };

    struct OpeningResults {
        QString name; ///< In the language of the time. Empty for those that have none.
        Color color = Color::Black;
        Results results = {};
    };

    /// From the earlier half of the games to the later, if that is more than chance.
    enum class Change : std::uint8_t { Unclear, Shrinking, Growing };

    struct IdeaCost {
        const Idea* idea = nullptr;
        double cost = 0;                      ///< In winning chances, for an average game.
        std::vector<Exercise> positions = {}; ///< The latest first.
        Change change = Change::Unclear;
    };

    struct PhaseResults {
        std::optional<double> accuracy = {};
        std::vector<Exercise> mistakes = {};
    };

    int reviewed = 0;
    std::vector<GameId> unreviewed = {};
    Results results = {};
    std::vector<DatedValue> accuracy = {};     ///< Of each reviewed game, oldest first.
    std::vector<OpeningResults> openings = {}; ///< The most played first.
    // These are empty while there are too few games to tell.
    std::array<PhaseResults, allPhases.size()> phases = {};
    std::vector<IdeaCost> costs = {}; ///< The costliest first, without mere outcomes.

    [[nodiscard]] bool tells() const { return reviewed >= fewestGames; }
};

/// The games come the latest first.
[[nodiscard]] Progress progressOf(const std::vector<OwnGame>& games);

} // namespace banmen
