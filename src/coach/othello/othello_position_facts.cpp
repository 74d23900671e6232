#include "coach/othello/othello_position_facts.h"

#include "coach/othello/regions.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/stability.h"

namespace banmen::othello {

std::vector<Landmark> landmarksOf(const Position& position)
{
    const Discs discs = discsOf(position);
    const Bitboard stable =
        stableDiscs(discs.own, discs.empty()) | stableDiscs(discs.other, discs.empty());
    std::vector<Landmark> found;
    for (const Square disc : squaresOf(stable))
        found.push_back({disc, *position.board().at(disc)});
    return found;
}

/// Twenty moves each.
Phase phaseOf(const Position& position)
{
    const int empties = position.board().emptyCount();
    if (empties > 40)
        return Phase::Opening;
    return empties > 20 ? Phase::MiddleGame : Phase::Endgame;
}

} // namespace banmen::othello
