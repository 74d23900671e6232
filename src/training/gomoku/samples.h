#pragma once

#include "training/gomoku/self_play.h"

namespace banmen::training {

/// A position of a game, and what the network should say about it.
struct GomokuSample {
    const GomokuGame* game = nullptr;
    int stones = 0;   ///< The position is the one after so many turns.
    float chance = 0; ///< Of the side to move.
    /// The moves that the search chose between, if its choice tells anything.
    gomoku::PointSet moves = {};
};

/// For the positions that a search would ask the network about. The games must outlive them.
[[nodiscard]] std::vector<GomokuSample> samplesFrom(const std::vector<GomokuGame>& games);

} // namespace banmen::training
