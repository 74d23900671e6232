#pragma once

#include "library/profile.h"

#include <QIcon>

namespace banmen {

/// A disc in the player's colour, with the first letter of their name.
[[nodiscard]] QIcon avatarOf(const Profile& player);

} // namespace banmen
