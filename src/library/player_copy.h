#pragma once

#include "library/profile.h"

namespace banmen {

class Database;

/// Makes a copy of a library into that of one player, with no trace of the others.
void keepOnlyPlayer(Database& copy, ProfileId player);

} // namespace banmen
