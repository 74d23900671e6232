#include "coach/othello/othello_ideas.h"
#include "coach/othello/reasons.h"
#include "coach/othello/regions.h"

#include <algorithm>

namespace banmen::othello {

namespace {

/// The most openness that a quiet move has.
constexpr int quiet = 2;
constexpr int clearlyMoreOpen = 3;
/// One disc or one move is no pattern.
constexpr int several = 2;
constexpr int fewMoves = 5;
constexpr int clearlyMoreMoves = 3;

/// The opponent's moves that only the played move opens.
Bitboard openedBy(const Contrast& moves)
{
    return moves.played.otherMoves(1) & ~moves.played.otherMoves(0) & ~moves.best.otherMoves(1)
           & ~moves.best.move(1);
}

} // namespace

std::optional<Reason> quietMove(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harm() >= clearHarm && best.openness(1) <= quiet && played.openness(1) > quiet + 1
        && (best.move(1) & edges) == 0)
        return because("quiet_move/missed", squaresOf(played.exposed() & ~best.flipped(1)),
                       squaresOf(best.flipped(1) & ~played.flipped(1)));
    if (moves.cramp >= clearHarm && moves.harm() >= severeHarm
        && (played.move(2) & openedBy(moves) & ~edges) != 0 && played.openness(2) < quiet
        && best.openness(2) > played.openness(2))
        return because("quiet_move/given", squaresOf(played.move(2), played.flipped(2)));
    return std::nullopt;
}

std::optional<Reason> keySquare(const Contrast& moves)
{
    const Bitboard key = moves.best.move(1);
    if (moves.played.move(2) != key || moves.best.move(2) == moves.played.move(1)
        || moves.harmWithReply() < clearHarm)
        return std::nullopt;
    return because("key_square/left", squaresOf(key));
}

std::optional<Reason> wall(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harm() < clearHarm)
        return std::nullopt;
    const Bitboard exposed = played.exposed();
    if (played.openness(1) >= best.openness(1) + clearlyMoreOpen
        && std::popcount(exposed) >= several
        && std::popcount(exposed) >= std::popcount(best.exposed()))
        return because("wall/built", squaresOf(exposed & ~best.flipped(1)),
                       squaresOf(best.flipped(1) & ~played.flipped(1)));

    // Where the player had no disc on the outside, the opponent had nothing to play against.
    const Bitboard around = neighborhood(played.move(1));
    const Bitboard breach = neighborhood(played.move(1) | played.flipped(1));
    const Bitboard opened = played.otherMoves(1) & ~played.otherMoves(0) & breach;
    if (std::popcount(around & moves.start.other) >= several && (around & moves.start.own) == 0
        && ((best.move(1) | best.flipped(1)) & breach) == 0 && std::popcount(opened) >= several
        && std::popcount(played.otherMoves(1)) > std::popcount(best.otherMoves(1)))
        return because("wall/broken", squaresOf(opened));
    return std::nullopt;
}

/// Where no plainer cause shows, the count of outer discs may still tell the moves well apart.
std::optional<Reason> widerFrontier(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harm() < slightHarm || played.openness(1) < best.openness(1) + clearlyMoreOpen
        || std::popcount(played.exposed()) <= std::popcount(best.exposed()))
        return std::nullopt;
    return because("wall/built", squaresOf(played.exposed() & ~best.flipped(1)),
                   squaresOf(best.flipped(1) & ~played.flipped(1)));
}

std::optional<Reason> access(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    const Bitboard reply = played.move(2);
    if (moves.harmWithReply() < clearHarm || reply == 0)
        return std::nullopt;
    if ((reply & played.otherMoves(0) & ~best.otherMoves(1) & ~best.move(1)) != 0)
        return because("access/not_cut", squaresOf(reply), squaresOf(best.flipped(1)));
    if (moves.harmWithReply() >= severeHarm && (reply & openedBy(moves)) != 0)
        return because("access/given", squaresOf(reply, played.flipped(2) & ~moves.start.own));
    return std::nullopt;
}

/// This does not say why the square is good, so every idea that does comes first.
std::optional<Reason> lostAccess(const Contrast& moves)
{
    const Bitboard square = moves.best.move(1);
    const Variation& played = moves.played;
    if (moves.harm() < clearHarm || played.move(2) == 0
        || (square & played.after(2).empty() & ~played.ownMoves(2)) == 0)
        return std::nullopt;
    return because("access/lost", squaresOf(square));
}

std::optional<Reason> openedMoves(const Contrast& moves)
{
    const Bitboard opened = openedBy(moves);
    if ((moves.harm() < severeHarm && moves.flipCost < decisiveCost)
        || std::popcount(opened) < several
        || std::popcount(moves.played.otherMoves(1))
               < std::popcount(moves.best.otherMoves(1)) + several)
        return std::nullopt;
    return because("opened_moves/opened", squaresOf(opened));
}

std::optional<Reason> safeMoves(const Contrast& moves)
{
    for (int ply = 1; ply <= std::min({nearPlies, moves.best.plies(), moves.played.plies()});
         ++ply) {
        const bool isOwnTurn = ply % 2 == 0;
        const Discs stuck = isOwnTurn ? moves.played.after(ply) : moves.best.after(ply).afterPass();
        const Bitboard kept =
            safeMovesOf(isOwnTurn ? moves.best.after(ply) : moves.played.after(ply).afterPass());
        if (stuck.legalMoves() == 0 || safeMovesOf(stuck) != 0 || std::popcount(kept) < several
            || moves.harm() < clearHarm)
            continue;
        if (isOwnTurn)
            return because("safe_moves/run_out", squaresOf(stuck.legalMoves()), squaresOf(kept));
        return because("safe_moves/left", squaresOf(kept), squaresOf(stuck.legalMoves()));
    }
    return std::nullopt;
}

std::optional<Reason> lostMobility(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    const auto count = [](Bitboard squares) { return std::popcount(squares); };
    if (moves.harm() < slightHarm)
        return std::nullopt;
    for (int ply = 2; ply <= std::min({nearPlies, best.plies(), played.plies()}); ply += 2) {
        const Bitboard left = played.ownMoves(ply);
        if (count(left) <= fewMoves && count(best.ownMoves(ply)) >= count(left) + clearlyMoreMoves)
            return because("mobility/few_soon", squaresOf(left));
    }
    const int given = count(played.otherMoves(1)) - count(best.otherMoves(1));
    const int lost = count(best.ownMoves(2)) - count(played.ownMoves(2));
    if ((moves.cramp < clearHarm && moves.harm() < severeHarm) || !played.reaches(2)
        || !best.reaches(2) || given + lost < clearlyMoreMoves)
        return std::nullopt;
    if (given > lost)
        return because("mobility/many_given", squaresOf(played.otherMoves(1)),
                       squaresOf(best.otherMoves(1)));
    return because("mobility/few_next", squaresOf(played.ownMoves(2)), squaresOf(best.ownMoves(2)));
}

/// The search says which disc costs, and a line must show how: a move opened, or one closed.
std::optional<Reason> costlyFlip(const Contrast& moves)
{
    const Bitboard disc = moves.costlyDisc;
    const Discs after = moves.played.after(1);
    const Discs spared{after.own & ~disc, after.other | disc};
    const Bitboard opened = openedBy(moves) & ~spared.afterPass().legalMoves();
    const Bitboard closed = spared.legalMoves() & moves.best.ownMoves(1) & ~after.legalMoves();
    for (int ply = 2; ply <= nearPlies; ply += 2) {
        if (const Bitboard move = opened & moves.played.move(ply); move != 0)
            return because("costly_flip/opens", squaresOf(move, disc));
        if (const Bitboard move = closed & moves.best.move(ply + 1); move != 0)
            return because("costly_flip/closes", squaresOf(move, disc));
    }
    return std::nullopt;
}

} // namespace banmen::othello
