#pragma once

#include "engine/cpu_player.h"

namespace banmen::stdio {

/// Plays by the Gomocup protocol on standard input and output, until the input ends. `usual` tells
/// how to think and, by its position, under which rule, until the manager says otherwise.
void serveGomocup(const MoveRequest& usual);

} // namespace banmen::stdio
