#include "engine/othello/evaluation.h"

#include <algorithm>
#include <array>

namespace banmen::othello {
namespace {

constexpr Bitboard row1 = 0xff;
constexpr Bitboard row8 = row1 << 56;
constexpr Bitboard edges = row1 | row8 | columnA | columnH;
constexpr Bitboard xSquares = 0x0042000000004200;

/// Grows `seeds` along the edges through `color`.
Bitboard growAlongEdges(Bitboard seeds, Bitboard color)
{
    for (Bitboard before = 0; seeds != before;) {
        before = seeds;
        const Bitboard sideways = ((seeds & ~columnH) << 1) | ((seeds & ~columnA) >> 1);
        const Bitboard upright = (seeds << boardSize) | (seeds >> boardSize);
        seeds |= color & ((sideways & (row1 | row8)) | (upright & (columnA | columnH)));
    }
    return seeds;
}

/// The first few moves matter most: the step from two to one is worse than from twelve to eleven.
int mobilityScore(int moves)
{
    return 2400 * moves / (moves + 8);
}

/// What the discs of the side to move are worth, before the opponent's are taken off.
int sideScore(Discs discs, Bitboard stable)
{
    const Bitboard moves = discs.legalMoves();
    const Bitboard frontier = discs.own & neighborhood(discs.empty());
    const Bitboard besideOpenCorner = discs.own & neighborhood(corners & discs.empty());
    const int empties = discs.emptyCount();

    // A corner, and the risk of giving one away, are worth less the less there is left to win.
    const int cornerValue = 200 + 12 * empties;
    return mobilityScore(std::popcount(moves)) - 45 * std::popcount(frontier)
           + cornerValue * std::popcount(discs.own & corners)
           + cornerValue / 3 * std::popcount(moves & corners)
           - cornerValue * 2 / 3 * std::popcount(besideOpenCorner & xSquares)
           - cornerValue / 6 * std::popcount(besideOpenCorner & edges)
           + 130 * std::popcount(discs.own & stable)
           + 4 * std::max(0, 16 - empties) * std::popcount(discs.own);
}

} // namespace

Bitboard stableEdgeDiscs(Discs discs)
{
    Bitboard stable = growAlongEdges(discs.own & corners, discs.own)
                      | growAlongEdges(discs.other & corners, discs.other);
    for (const Bitboard edge : {row1, row8, columnA, columnH}) {
        if ((edge & discs.empty()) == 0)
            stable |= edge;
    }
    return stable;
}

int evaluate(Discs discs)
{
    constexpr int limit = (squareCount - 2) * discScore;
    const Bitboard stable = stableEdgeDiscs(discs);
    return std::clamp(sideScore(discs, stable) - sideScore(discs.afterPass(), stable), -limit,
                      limit);
}

} // namespace banmen::othello
