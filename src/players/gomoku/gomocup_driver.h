#pragma once

#include "players/protocol.h"

namespace banmen::gomoku {

[[nodiscard]] ProtocolTraits gomocupProtocol();

} // namespace banmen::gomoku
