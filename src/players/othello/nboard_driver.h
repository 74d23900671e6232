#pragma once

#include "players/protocol.h"

namespace banmen::othello {

[[nodiscard]] ProtocolTraits nboardProtocol();

} // namespace banmen::othello
