#pragma once

#include "engine/othello/searcher.h"
#include "training/random.h"

#include <algorithm>

namespace banmen::training {

/// A search of one's own with any model, for one thread.
class OthelloPlayer {
public:
    explicit OthelloPlayer(const othello::Model& model, std::size_t hashBytes = mebibyte / 4);

    [[nodiscard]] othello::ScoredMove bestMove(othello::Discs discs, othello::Horizon horizon);
    /// Forgets earlier searches.
    void forget();

private:
    std::size_t m_hashBytes;
    othello::Table m_table;
    Budget m_budget;
    std::unique_ptr<othello::Searcher> m_searcher;
};

/// The side to move must have a move.
[[nodiscard]] int randomMove(othello::Discs discs, Random& random);

} // namespace banmen::training
