#include "coach/othello/othello_ideas.h"
#include "coach/othello/reasons.h"
#include "coach/othello/regions.h"
#include "rules/othello/stability.h"

#include <algorithm>

namespace banmen::othello {

namespace {

/// Beyond this, a player cannot be expected to see who fills a region.
constexpr int largestRegion = 7;
/// Fewer discs along one side are not worth a word.
constexpr int halfAnEdge = 4;

/// Whether a region may be given for room. In the last few moves, room is worth nothing.
bool isSacrifice(const Contrast& moves)
{
    return moves.harmWithReply() < slightHarm && moves.start.emptyCount() > largestRegion;
}

} // namespace

std::optional<Reason> parity(const Contrast& moves)
{
    const Bitboard entered = regionOf(moves.played.move(1), moves.start.empty());
    const Bitboard left = regionOf(moves.best.move(1), moves.start.empty());
    const auto changesHands = [&](Bitboard region, int remainder) {
        return std::popcount(region) <= largestRegion && std::popcount(region) % 2 == remainder
               && moves.played.endsIn(region) == false && moves.best.endsIn(region) == true;
    };
    if (entered == left || isSacrifice(moves))
        return std::nullopt;
    if (changesHands(entered, 0))
        return because("parity/even", squaresOf(entered));
    if (changesHands(left, 1))
        return because("parity/odd", squaresOf(left));
    return std::nullopt;
}

std::optional<Reason> lostLastMove(const Contrast& moves)
{
    const Bitboard region = regionOf(moves.played.move(1), moves.start.empty());
    if (isSacrifice(moves) || std::popcount(region) >= largestRegion
        || moves.played.endsIn(region) != false || moves.best.endsIn(region) != true)
        return std::nullopt;
    return because("last_move/given", squaresOf(region));
}

std::optional<Reason> lostEdge(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    const auto theirs = [](Discs discs) { return edges & stableDiscs(discs.other, discs.empty()); };
    const auto ours = [](Discs discs) { return edges & stableDiscs(discs.own, discs.empty()); };
    for (int ply = 2; ply <= nearPlies && played.reaches(ply) && best.reaches(nearPlies);
         ply += 2) {
        const Bitboard lost = theirs(played.after(ply)) & ~theirs(best.after(nearPlies));
        const Bitboard won = ours(played.after(nearPlies)) & ~ours(best.after(nearPlies));
        if (moves.harmWithReply() >= slightHarm
            && std::popcount(lost) >= halfAnEdge + std::popcount(won))
            return because("stable_edge/lost", squaresOf(lost));
    }
    return std::nullopt;
}

/// Where the two perfect lines end: one side of the board, two deep, holds most of the difference.
std::optional<Reason> sweptEdge(const Contrast& moves)
{
    const Discs kept = moves.best.after(moves.best.plies());
    const Discs lost = moves.played.after(moves.played.plies());
    if (!moves.isExact || moves.harm() < 0 || std::max(kept.emptyCount(), lost.emptyCount()) > 0)
        return std::nullopt;
    const auto swing = [&](Bitboard side) {
        return std::popcount(kept.own & neighborhood(side))
               - std::popcount(lost.own & neighborhood(side));
    };
    const Bitboard side = std::ranges::max(sides, {}, swing);
    if (swing(side) < halfAnEdge || (side & kept.own & lost.other) == 0
        || 2 * swing(side) < swing(~Bitboard{0}))
        return std::nullopt;
    return because("stable_edge/swept", squaresOf(neighborhood(side) & kept.own & lost.other));
}

std::optional<Reason> missedWin(const Contrast& moves)
{
    if (!moves.losesWin)
        return std::nullopt;
    return because("missed_win/missed", squaresOf(moves.best.move(1)));
}

} // namespace banmen::othello
