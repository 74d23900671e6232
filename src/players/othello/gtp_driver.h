#pragma once

#include "players/protocol.h"

namespace banmen::othello {

[[nodiscard]] ProtocolTraits gtpProtocol();

} // namespace banmen::othello
