#pragma once

#include "engine/engine.h"

#include <map>

namespace banmen {

struct MoveRequest {
    Position position;
    Level level;
    /// Decides between moves that the level finds about as good.
    std::uint64_t seed = 0;
    /// What the top level takes instead of its usual time, and a cap on the others.
    std::optional<Seconds> time = {};
    int threads = 1;
};

struct Decision {
    Candidate choice;
    SearchResult search = {}; ///< Empty for the levels that do not search.
};

/// Plays any game at any level. It serves one thread at a time.
///
/// Below the top level, and without a time cap, the same request gives the same move on every
/// machine.
class CpuPlayer {
public:
    /// The side to move must have a legal move, and the level must be able to play the game.
    [[nodiscard]] Decision decide(const MoveRequest& request, const std::stop_token& stop = {},
                                  const ProgressHandler& progress = {});

private:
    Engine& engineFor(GameKind game);

    std::map<GameKind, std::unique_ptr<Engine>> m_engines;
};

} // namespace banmen
