#pragma once

#include "library/profile.h"

#include <optional>
#include <variant>

namespace banmen {

// The players of a library.

class Database;

/// In the order in which they were added, without pupils at other computers.
[[nodiscard]] std::vector<Profile> loadProfiles(Database& database);
/// The same with them.
[[nodiscard]] std::vector<Profile> loadProfilesAndPupils(Database& database);
/// Names that differ only in case, width or spaces are the same. The player may have been removed.
[[nodiscard]] std::optional<Profile> findProfile(Database& database, const QString& name);
/// A name as it is stored: on one line, and without control characters.
[[nodiscard]] QString tidyName(const QString& name);

[[nodiscard]] std::variant<ProfileId, ProfileRefusal> addProfile(Database& database,
                                                                 const QString& name);
[[nodiscard]] std::optional<ProfileRefusal> renameProfile(Database& database, ProfileId id,
                                                          const QString& name);
/// One player always stays.
[[nodiscard]] std::optional<ProfileRefusal> removeProfile(Database& database, ProfileId id);
void bringBackProfile(Database& database, ProfileId id);

/// Adds a row as it is, with its own id if that has never been used. Inside a transaction.
ProfileId insertProfile(Database& database, const Profile& profile);

} // namespace banmen
