#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace banmen {

/// A row of the library's players. An id is never used twice.
using ProfileId = qint64;

/// Whoever had the library before there were several players.
inline constexpr ProfileId firstProfile = 1;

/// Someone whose games or results the library keeps.
struct Profile {
    enum class Standing : std::uint8_t {
        Present,
        Removed, ///< All that they had stays, so that they can be brought back.
        Pupil,   ///< Works at another computer, and is known only from a file of results.
    };

    static constexpr int longestName = 80;

    ProfileId id = firstProfile;
    /// The same in every library that the player is restored into.
    QString uuid = {};
    /// Empty until it is asked for, which a player alone never is.
    QString name = {};
    Standing standing = Standing::Present;

    bool operator==(const Profile&) const = default;
};

/// Why a change to the players was not made.
enum class ProfileRefusal : std::uint8_t { NoName, LongName, NameTaken, NameOfRemoved, LastPlayer };

enum class Whose : std::uint8_t { Player, Everyone };

} // namespace banmen
