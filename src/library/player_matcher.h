#pragma once

#include "library/profile.h"

#include <map>

namespace banmen {

class Database;

/// Who of the library each player of a backup is.
struct PlayerMatch {
    std::map<ProfileId, ProfileId> ids = {}; ///< By those of the backup.
    int added = 0;
};

/// A player is the same if they have the same uuid, or else the same name. A backup of one player
/// who has no name goes to the chosen player. The backup's first player takes the place of one who
/// has neither a name nor anything stored. Any other is added.
///
/// With `isForChosen`, a backup of one player goes to the library's chosen player, whoever it was
/// of.
[[nodiscard]] PlayerMatch matchPlayers(Database& database, const std::vector<Profile>& ofBackup,
                                       bool isForChosen);

} // namespace banmen
