#pragma once

#include "library/game_summary.h"
#include "library/profile.h"
#include "library/query.h"

#include <cstdint>

// Whole games going into the library and coming out.

namespace banmen {

/// Which row a game belongs to, and which save of it the holder has seen.
struct RecordKey {
    GameId id = 0; ///< Zero before the first save.
    qint64 revision = 0;
    bool imported = false; ///< Not played here from the start, and so not in the tally.
    /// The game in a file that this is an edit of, for a later import to find.
    std::optional<Game> source = {};
};

struct StoredGame {
    RecordKey key;
    Game game = Game();
};

enum class SaveKind : std::uint8_t {
    Play, ///< Makes it the game to continue, and sets the result that the tally counts.
    Edit,
};

/// Saves over the row of `key`, and returns the key for the next save. If that row was deleted or
/// saved by someone else meanwhile, the game gets a new row, so that neither version is lost.
[[nodiscard]] RecordKey saveGame(Database& database, RecordKey key, const Game& game,
                                 SaveKind kind);

/// Nothing if it has been deleted, or cannot be read.
[[nodiscard]] std::optional<StoredGame> loadGame(Database& database, GameId id);
/// The same without its variations, which is quick even for an opening book.
[[nodiscard]] std::optional<Game> loadMainLine(Database& database, GameId id);
/// The row that a game of a file has become, perhaps since annotated.
[[nodiscard]] std::optional<GameId> findCopy(Database& database, const Game& game);
/// Whether the game is in the library, be it readable or not.
[[nodiscard]] bool isStored(Database& database, GameId id);
/// Of a very large record, this reads only the main line.
[[nodiscard]] bool seemsReadable(Database& database, GameId id);
/// The game last saved in play, unless it is over or has been deleted.
[[nodiscard]] std::optional<StoredGame> gameInProgress(Database& database);

/// Hides games from the player. They can be restored for 30 days; the first deletion after that
/// erases them.
void deleteGames(Database& database, const std::vector<GameId>& ids);
void restoreGames(Database& database, const std::vector<GameId>& ids);

/// Adds rows. It lives inside one transaction, and prepares its statements once for many games.
class GameInserter {
public:
    enum class Origin : std::uint8_t {
        Played,
        Brought,
        Collection, ///< Brought too, and open to every player.
    };

    explicit GameInserter(Database& database);

    GameId insert(const GameSummary& summary, const std::string& sgf, qint64 fingerprint,
                  Origin origin);

private:
    Query m_addGame;
    Query m_addRecord;
    Query m_markUnindexed;
    qint64 m_today;
    ProfileId m_player;
};

} // namespace banmen
