#include "coach/othello/idea_tests.h"
#include "coach/othello/othello_ideas.h"
#include "coach/othello/regions.h"

#include <algorithm>

namespace banmen::othello {

namespace {

/// The most openness that a quiet move has.
constexpr int quiet = 2;

/// The discs that the first move flips next to an empty square.
Bitboard exposedBy(const Variation& line)
{
    return line.flipped(1) & neighborhood(line.after(1).empty());
}

/// The opponent's moves that only the played move opens.
Bitboard openedBy(const Contrast& moves)
{
    return moves.played.otherMoves(1) & ~moves.played.otherMoves(0) & ~moves.best.otherMoves(1)
           & ~moves.best.move(1);
}

/// The player is soon down to `most` moves, with three more in the better line.
std::optional<Reason> fewMoves(const Contrast& moves, int most)
{
    for (int ply = 2; ply <= std::min({nearPlies, moves.best.plies(), moves.played.plies()});
         ply += 2) {
        const Bitboard left = moves.played.ownMoves(ply);
        if (std::popcount(left) <= most
            && std::popcount(moves.best.ownMoves(ply)) >= std::popcount(left) + 3)
            return Reason{ideaIn(ideas, "mobility"), squaresOf(left)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Reason> quietMove(const Contrast& moves)
{
    constexpr const Idea* idea = ideaIn(ideas, "quiet_move");
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.cramp < clearCramp)
        return std::nullopt;
    if (best.openness(1) <= quiet && played.openness(1) > quiet + 1 && (best.move(1) & edges) == 0)
        return Reason{idea, squaresOf(exposedBy(played)), squaresOf(best.flipped(1))};
    if (moves.cramp >= crushingCramp && (played.move(2) & openedBy(moves) & ~edges) != 0
        && played.openness(2) <= quiet && best.openness(2) > played.openness(2))
        return Reason{idea, squaresOf(played.move(2), played.flipped(2)), {}, 1};
    return std::nullopt;
}

std::optional<Reason> keySquare(const Contrast& moves)
{
    const Bitboard key = moves.best.move(1);
    if (moves.played.move(2) != key || moves.best.move(2) == moves.played.move(1)
        || moves.cramp < clearCramp)
        return std::nullopt;
    return Reason{ideaIn(ideas, "key_square"), squaresOf(key)};
}

std::optional<Reason> wall(const Contrast& moves)
{
    constexpr const Idea* idea = ideaIn(ideas, "wall");
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.cramp < slightCramp)
        return std::nullopt;
    const Bitboard exposed = exposedBy(played);
    if (played.openness(1) >= best.openness(1) + 3 && std::popcount(exposed) >= 2
        && std::popcount(exposed) >= std::popcount(exposedBy(best)))
        return Reason{idea, squaresOf(exposed), squaresOf(best.flipped(1))};

    // Where the player had no disc on the outside, the opponent had nothing to play against.
    const Bitboard around = neighborhood(played.move(1));
    const Bitboard breach = neighborhood(played.move(1) | played.flipped(1));
    const Bitboard opened = played.otherMoves(1) & ~played.otherMoves(0) & breach;
    if (moves.cramp >= severeCramp && std::popcount(around & moves.start.other) >= 2
        && (around & moves.start.own) == 0 && ((best.move(1) | best.flipped(1)) & breach) == 0
        && std::popcount(opened) >= 2
        && std::popcount(played.otherMoves(1)) > std::popcount(best.otherMoves(1)))
        return Reason{idea, squaresOf(opened), {}, 1};
    return std::nullopt;
}

std::optional<Reason> access(const Contrast& moves)
{
    constexpr const Idea* idea = ideaIn(ideas, "access");
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    const Bitboard reply = played.move(2);
    if (moves.cramp < clearCramp || reply == 0)
        return std::nullopt;
    if ((reply & played.otherMoves(0) & ~best.otherMoves(1) & ~best.move(1)) != 0)
        return Reason{idea, squaresOf(reply), squaresOf(best.flipped(1)), 2};
    if (moves.cramp >= crushingCramp && (reply & openedBy(moves)) != 0)
        return Reason{idea, squaresOf(reply, played.flipped(2) & ~moves.start.own)};
    if (moves.cramp >= severeCramp
        && (best.move(1) & played.after(2).empty() & ~played.ownMoves(2)) != 0)
        return Reason{idea, squaresOf(best.move(1)), {}, 1};
    return std::nullopt;
}

std::optional<Reason> openedMoves(const Contrast& moves)
{
    const Bitboard opened = openedBy(moves);
    if (moves.cramp < severeCramp || std::popcount(opened) < 2
        || std::popcount(moves.played.otherMoves(1)) < std::popcount(moves.best.otherMoves(1)) + 2)
        return std::nullopt;
    return Reason{ideaIn(ideas, "opened_moves"), squaresOf(opened)};
}

std::optional<Reason> safeMoves(const Contrast& moves)
{
    constexpr const Idea* idea = ideaIn(ideas, "safe_moves");
    for (int ply = 1; ply <= std::min({nearPlies, moves.best.plies(), moves.played.plies()});
         ++ply) {
        const bool isOwnTurn = ply % 2 == 0;
        const Discs stuck = isOwnTurn ? moves.played.after(ply) : moves.best.after(ply).afterPass();
        const Bitboard kept =
            safeMovesOf(isOwnTurn ? moves.best.after(ply) : moves.played.after(ply).afterPass());
        if (stuck.legalMoves() == 0 || safeMovesOf(stuck) != 0 || std::popcount(kept) < 2
            || moves.cramp < clearCramp)
            continue;
        if (isOwnTurn)
            return Reason{idea, squaresOf(stuck.legalMoves()), squaresOf(kept)};
        return Reason{idea, squaresOf(kept), squaresOf(stuck.legalMoves()), 1};
    }
    return std::nullopt;
}

std::optional<Reason> lostMobility(const Contrast& moves)
{
    return moves.cramp >= clearCramp ? fewMoves(moves, 5) : std::nullopt;
}

} // namespace banmen::othello
