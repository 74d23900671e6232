#include "rules/othello/perft.h"

#include <algorithm>
#include <cstdint>

namespace banmen::othello {

std::uint64_t perft(Discs discs, int depth)
{
    if (depth <= 0)
        return 1;
    Bitboard moves = discs.legalMoves();
    if (depth == 1)
        return static_cast<std::uint64_t>(std::max(1, std::popcount(moves)));
    if (moves == 0)
        return discs.isOver() ? 1 : perft(discs.afterPass(), depth - 1);

    std::uint64_t leaves = 0;
    while (moves != 0)
        leaves += perft(discs.after(takeFirst(moves)), depth - 1);
    return leaves;
}

} // namespace banmen::othello
