#pragma once

#include "engine/gomoku/network.h"
#include "training/random.h"
#include "training/workspace.h"

#include <cstdint>

namespace banmen::training {

/// For each rule and size, `count` openings of three to five stones, one a line: the most even of
/// three times as many, by a search of so many nodes. The usual size gets five times the count.
[[nodiscard]] Bytes makeOpenings(const gomoku::Network& network, int count, std::uint64_t nodes,
                                 Random random, const Workspace& workspace);

} // namespace banmen::training
