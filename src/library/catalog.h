#pragma once

#include "library/game_selection.h"
#include "library/game_summary.h"

#include <map>

// Questions about many games at once.

namespace banmen {

class Database;

struct PositionFilter {
    Position position;
    std::optional<Move> nextMove = {};
    /// Nothing lets every game through.
    std::optional<GameSelection> selection = {};
};

/// Some games that were picked out elsewhere.
struct PickedGames {
    QString title;
    std::vector<GameId> ids;
};

/// In the order of History's columns.
enum class SortKey : std::uint8_t { Moves, Players, Game, Date, Result };

/// Whatever is left unset lets every game through.
struct GameFilter {
    std::optional<GameKind> game = {};
    std::optional<bool> imported = {};
    /// The inner nothing asks for unfinished games.
    std::optional<std::optional<Outcome>> outcome = {};
    /// Each word must occur in a name, the title, the event or the date.
    QString words = {};
    std::optional<PositionFilter> position = {};
    std::optional<PickedGames> picked = {};
    SortKey sortKey = SortKey::Date;
    bool ascends = false;
    /// With those that other players have imported, as a position's selection always is.
    bool hasCollections = false;

    [[nodiscard]] bool letsAllThrough() const
    {
        return !game && !imported && !outcome && words.isEmpty() && !position && !picked
               && !hasCollections;
    }
};

/// Games that sort alike come the newest first, by their own dates.
[[nodiscard]] std::vector<GameId> findGames(Database& database, const GameFilter& filter);
/// One for each id; a blank one for a game that is gone.
[[nodiscard]] std::vector<GameSummary> summariesOf(Database& database,
                                                   const std::vector<GameId>& ids);

/// How a person has done against one level, or against outside engines, with one colour.
struct Tally {
    GameKind game = {};
    PlayerKind opponent = Level();
    Color color = Color::Black;
    int wins = 0;
    int losses = 0;
    int draws = 0;

    bool operator==(const Tally&) const = default;
};

/// How the finished games of one kind that were played here have ended, whoever played them.
struct ColorTally {
    ByColor<int> wins = {};
    int draws = 0;
};

[[nodiscard]] std::map<GameKind, ColorTally> colorTallies(Database& database);

/// Counts the finished games that were played here against the CPU; by game, level, then colour.
[[nodiscard]] std::vector<Tally> tallies(Database& database);

} // namespace banmen
