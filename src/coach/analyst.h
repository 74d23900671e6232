#pragma once

#include "engine/engine.h"

#include <algorithm>
#include <map>

namespace banmen {

struct Analysis {
    /// Best first: every legal move where there are few, and otherwise the top five. Each has its
    /// winning chance, on the review's curve unless the game is proved won or lost.
    std::vector<Candidate> moves = {};
    int depth = 0;
};

/// Looks ever deeper into positions, for live analysis. It serves one thread at a time.
class Analyst {
public:
    using Handler = std::function<void(const Analysis&)>;

    /// The game must not be over. Goes on until the position is solved, `stop` is requested or half
    /// a minute has passed.
    void analyse(const Position& position, const std::stop_token& stop, const Handler& deepened);

private:
    std::map<GameKind, std::unique_ptr<Engine>> m_engines;
};

} // namespace banmen
