#pragma once

#include "library/game_summary.h"
#include "library/profile.h"
#include "library/query.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace banmen {

/// Whether a tree has every move, comment and label of `part`.
[[nodiscard]] bool holdsAllOf(const MoveTree& tree, const MoveTree& part);

/// Finds which game of the library is a game of a backup. Games have no identity that outlasts a
/// library, so this goes by what they hold. Each is given out once, since a library may rightly
/// hold the same game twice.
class GameMatcher {
public:
    struct Wanted {
        GameId id = 0; ///< In the backup.
        qint64 fingerprint = 0;
        qint64 day = 0;
        std::string_view sgf;
        /// Its owner in the library. Another's game will do only if both are of collections, or if
        /// it is in this player's History.
        ProfileId player = firstProfile;
        bool isShared = false;
    };

    /// One with the very same record.
    [[nodiscard]] std::optional<GameId> takeSame(Database& database, const Wanted& wanted);
    /// One that has since been played on, annotated or deleted, and so lacks nothing of it. For
    /// after all the games that are the same have been taken.
    [[nodiscard]] std::optional<GameId> takeLater(Database& database, const Wanted& wanted);
    void take(GameId id) { m_taken.insert(id); }

private:
    using Index = std::multimap<qint64, GameId>;

    void listTheRest(Database& database);

    std::unordered_set<GameId> m_taken;
    /// By a hash of the record and its owner: how far takeSame() has looked.
    std::unordered_map<std::size_t, GameId> m_lastTaken;
    bool m_isListed = false;
    bool m_hasTextFingerprints = false;
    Index m_byFingerprint;
    Index m_playedByDay;
};

} // namespace banmen
