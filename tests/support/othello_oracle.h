#pragma once

#include "engine/othello/model.h"
#include "rules/hash_mix.h"
#include "rules/position.h"

#include <algorithm>
#include <climits>
#include <cstdint>

// Slow and obvious versions of what the Othello engine does fast.

namespace banmen::test {

/// After random moves, with this many empty squares and a move for the side to move.
[[nodiscard]] inline Position randomPosition(std::uint64_t seed, int empties)
{
    for (std::uint64_t dice = hashMix(seed);;) {
        Position position;
        while (!position.isOver() && position.board().emptyCount() > empties) {
            const std::vector<Square> moves = position.legalMoves();
            dice = hashMix(dice);
            position = position.after(moves.empty() ? Move::pass() : moves[dice % moves.size()]);
        }
        if (!position.legalMoves().empty())
            return position;
    }
}

/// The final margin, by minimax with nothing but the alpha-beta cut-off and fewest replies first.
[[nodiscard]] inline int plainSolve(othello::Discs discs, int alpha = -64, int beta = 64)
{
    if (discs.legalMoves() == 0)
        return discs.isOver() ? discs.finalMargin() : -plainSolve(discs.afterPass(), -beta, -alpha);
    std::vector<othello::Discs> children;
    for (othello::Bitboard moves = discs.legalMoves(); moves != 0;)
        children.push_back(discs.after(othello::takeFirst(moves)));
    if (discs.emptyCount() > 6)
        std::ranges::sort(children, {},
                          [](auto child) { return std::popcount(child.legalMoves()); });
    for (const othello::Discs child : children)
        alpha = alpha < beta ? std::max(alpha, -plainSolve(child, -beta, -alpha)) : alpha;
    return alpha;
}

[[nodiscard]] inline int plainMinimax(othello::Discs discs, int depth)
{
    using namespace othello;
    if (discs.legalMoves() == 0)
        return discs.isOver() ? discs.finalMargin() * discScore
                              : -plainMinimax(discs.afterPass(), depth);
    if (depth == 0)
        return Model::builtIn().evaluate(Patterns::of(discs), discs.emptyCount(),
                                         std::popcount(discs.legalMoves()),
                                         std::popcount(discs.afterPass().legalMoves()));
    int best = INT_MIN;
    for (Bitboard moves = discs.legalMoves(); moves != 0;)
        best = std::max(best, -plainMinimax(discs.after(takeFirst(moves)), depth - 1));
    return best;
}

} // namespace banmen::test
