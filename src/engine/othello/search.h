#pragma once

#include "engine/deepening.h"
#include "engine/hash_table.h"
#include "engine/move_list.h"
#include "rules/othello/discs.h"

namespace banmen::othello {

/// One alpha-beta search of one position. A depth that covers the empty squares solves it; a pass
/// costs no depth.
class Search final : public RootSearch {
public:
    Search(Discs root, HashTable& table, Budget& budget);

    [[nodiscard]] std::vector<Square> rootMoves() override;
    [[nodiscard]] int searchMove(Square move, int depth, int alpha, int beta) override;
    [[nodiscard]] Candidate describe(Square move, int depth, int score) override;
    [[nodiscard]] std::optional<int> nextDepth(int depth, int bestScore) const override;

private:
    using Moves = MoveList<squareCount>;

    int search(Discs discs, int depth, int alpha, int beta);
    int searchMoves(Discs discs, int depth, int alpha, int beta);
    int solveLastSquares(Discs discs, int alpha, int beta);

    Discs m_root;
    HashTable& m_table;
    Budget& m_budget;
};

} // namespace banmen::othello
