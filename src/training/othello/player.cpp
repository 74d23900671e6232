#include "training/othello/player.h"

namespace banmen::training {

using namespace othello;

OthelloPlayer::OthelloPlayer(const Model& model, std::size_t hashBytes)
    : m_hashBytes(hashBytes), m_searcher(Searcher::make({model, m_table, m_budget}))
{
}

ScoredMove OthelloPlayer::bestMove(Discs discs, Horizon horizon)
{
    m_table.startSearch(m_hashBytes);
    // Shallow iterations cost little, and put the moves of a deep one in order.
    const int last = std::min(horizon.depth, discs.emptyCount() - 12);
    for (int depth = 4 + last % 2; depth < last; depth += 2)
        static_cast<void>(m_searcher->bestMove(discs, {depth, horizon.selectivity}));
    return m_searcher->bestMove(discs, horizon);
}

void OthelloPlayer::forget()
{
    m_table.clear();
}

int randomMove(Discs discs, Random& random)
{
    Bitboard moves = discs.legalMoves();
    for (int skipped = random.below(std::popcount(moves)); skipped > 0; --skipped)
        takeFirst(moves);
    return takeFirst(moves);
}

} // namespace banmen::training
