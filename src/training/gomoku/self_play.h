#pragma once

#include "engine/gomoku/network.h"
#include "rules/position.h"
#include "training/random.h"
#include "training/workspace.h"

#include <cstdint>

namespace banmen::training {

struct GomokuGame {
    struct Turn {
        gomoku::Point played = gomoku::noPoint;
        /// What the search chose, and its score. No point where there was no search.
        gomoku::Point best = gomoku::noPoint;
        int score = 0;
    };

    Variant variant;
    std::vector<Turn> turns = {};
};

/// A record of games over all rules and sizes, with so many nodes for each move. With none, the
/// moves are random.
[[nodiscard]] Bytes playGames(const gomoku::Network& network, std::uint64_t nodes, int games,
                              Random random);
/// Reads such a record.
[[nodiscard]] std::vector<GomokuGame> gomokuGamesIn(const Bytes& record);

/// The challenger's share of the points, in pairs of games from random openings.
[[nodiscard]] double trialScore(const gomoku::Network& challenger, const gomoku::Network& incumbent,
                                int pairs, Random random, const Workspace& workspace);

} // namespace banmen::training
