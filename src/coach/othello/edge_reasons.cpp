#include "coach/othello/othello_ideas.h"
#include "coach/othello/reasons.h"
#include "coach/othello/regions.h"

#include <algorithm>

namespace banmen::othello {

namespace {

constexpr int wingLength = 5;
/// An unbalanced edge is a lasting weakness, so the attack on it may come late.
constexpr int wingPlies = 12;

/// The discs of whoever makes the move of a ply, and of the other side, after it.
Discs forMover(const Variation& line, int ply)
{
    return ply % 2 == 1 ? line.after(ply) : line.after(ply).afterPass();
}

/// The corners of a side that `discs.own` could take by flipping along it.
Bitboard cornersAlong(Bitboard side, Discs discs)
{
    return Discs{discs.own & side, discs.other & side}.legalMoves() & side & corners;
}

/// The corner that the move of a ply begins to threaten along its edge, and then gets.
Bitboard cornerWonBy(const Variation& line, int ply)
{
    const Bitboard side = edgeOf(line.move(ply));
    const Bitboard before = cornersAlong(side, forMover(line, ply - 1).afterPass());
    return cornersAlong(side, forMover(line, ply)) & ~before & forMover(line, ply + nearPlies).own;
}

/// The move that attacks the edge, if the move of a ply sets a Stoner trap.
Bitboard stonerAttack(const Variation& line, int ply)
{
    const Bitboard xSquare = line.move(ply) & xSquares;
    const Bitboard offered = neighborhood(xSquare) & corners & line.after(ply).empty();
    if (offered == 0 || (forMover(line, ply).afterPass().legalMoves() & offered) != 0)
        return 0;
    for (const int later : {ply + 2, ply + 4}) {
        const bool holdsDiagonal = (forMover(line, later).own & xSquare) != 0;
        if (holdsDiagonal && (edgeOf(line.move(later)) & offered) != 0
            && (cornerWonBy(line, later) & ~offered) != 0)
            return line.move(later);
    }
    return 0;
}

/// The two discs between which the move of a ply wedges in.
Bitboard wedgedBetween(const Variation& line, int ply)
{
    const Bitboard move = line.move(ply);
    const Bitboard beside = neighborhood(move) & edgeOf(move) & ~move;
    return beside != 0 && (beside & ~forMover(line, ply).other) == 0 ? beside : 0;
}

/// The gap of a side on which `discs` run from one C-square to just short of the other.
Bitboard gapOfWing(Bitboard side, Bitboard discs, Bitboard empty)
{
    const Bitboard gap = side & empty & ~corners;
    const bool isWing =
        std::popcount(side & discs & ~corners) == wingLength && (side & corners & ~empty) == 0;
    return isWing ? gap & cSquares : 0;
}

/// Whether the move of a ply is on an edge, away from empty corners, and opens nothing.
bool isSpareMove(const Variation& line, int ply)
{
    const Discs before = forMover(line, ply - 1);
    const Discs after = forMover(line, ply).afterPass();
    return edgeOf(line.move(ply)) != 0 && (safeMovesOf(after) & ~before.legalMoves()) == 0;
}

} // namespace

std::optional<Reason> stonerTrap(const Contrast& moves)
{
    if (moves.harm() < 0)
        return std::nullopt;
    if (const Bitboard attack = stonerAttack(moves.played, 2);
        attack != 0 && stonerAttack(moves.best, 2) == 0)
        return because("stoner_trap/allowed", squaresOf(moves.played.move(2), attack));
    if (const Bitboard attack = stonerAttack(moves.best, 1);
        attack != 0 && stonerAttack(moves.played, 1) == 0 && stonerAttack(moves.played, 3) == 0)
        return because("stoner_trap/missed", {}, squaresOf(attack));
    return std::nullopt;
}

std::optional<Reason> edgeAttack(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    for (const Bitboard side : sides) {
        const Bitboard corner = cornersAlong(side, moves.start.afterPass());
        if ((corner & played.after(secondReply).other & ~best.otherMoves(1)) != 0)
            return because("edge_attack/ignored", squaresOf(corner, side & moves.start.own),
                           squaresOf(best.flipped(1) & side));
    }
    if (moves.harm() < clearHarm)
        return std::nullopt;
    if (const Bitboard corner = cornerWonBy(played, 2) & ~best.after(cornerPlies).other;
        corner != 0 && best.reaches(nearPlies))
        return because("edge_attack/allowed", squaresOf(corner, played.move(2)));
    if (const Bitboard corner = cornerWonBy(best, 1) & ~played.after(cornerPlies + 1).own;
        corner != 0 && played.reaches(nearPlies))
        return because("edge_attack/missed", {}, squaresOf(corner));
    return std::nullopt;
}

std::optional<Reason> wedge(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harmWithReply() < severeHarm)
        return std::nullopt;
    const Bitboard beside = wedgedBetween(played, 2);
    const bool isMadeByMove = (beside & ~moves.start.own) != 0;
    if (isMadeByMove && wedgedBetween(best, 2) == 0)
        return because("wedge/allowed", squaresOf(played.move(2), beside));
    if (wedgedBetween(best, 1) != 0 && wedgedBetween(played, 1) == 0
        && played.move(2) == best.move(1))
        return because("wedge/missed", {}, squaresOf(wedgedBetween(best, 1)));
    return std::nullopt;
}

std::optional<Reason> unbalancedEdge(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harm() < clearHarm)
        return std::nullopt;
    const auto ownGap = [](Bitboard side, Discs discs) {
        return gapOfWing(side, discs.own, discs.empty());
    };
    for (const Bitboard side : sides) {
        const Bitboard gap = ownGap(side, played.after(1));
        const bool isAttacked =
            (neighborhood(gap) & xSquares & played.after(wingPlies).other & moves.start.empty())
            != 0;
        if (isAttacked && ownGap(side, moves.start) == 0 && ownGap(side, best.after(1)) == 0
            && ownGap(side, best.after(3)) == 0)
            return because("unbalanced_edge/made", squaresOf(gap, side & played.after(1).own));

        const Bitboard theirs = ownGap(side, best.after(1).afterPass());
        const Bitboard attack = neighborhood(theirs) & xSquares;
        if (attack != 0 && best.move(1) == attack && (best.ownMoves(1) & theirs) != 0
            && (played.after(3).empty() & attack) != 0)
            return because("unbalanced_edge/not_attacked", {},
                           squaresOf(theirs, side & moves.start.other));
    }
    return std::nullopt;
}

std::optional<Reason> lostTempo(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harmWithReply() < slightHarm)
        return std::nullopt;

    const Bitboard side = edgeOf(played.move(1));
    if ((side & played.move(2)) != 0 && (played.flipped(2) & played.move(1)) != 0
        && (best.flipped(2) & best.move(1) & edges) == 0)
        return because("tempo/taken", squaresOf(played.move(2), played.flipped(2) & side));
    return std::nullopt;
}

std::optional<Reason> spareMove(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    if (moves.harmWithReply() >= clearHarm && isSpareMove(played, 2)
        && (best.otherMoves(1) & played.move(2)) == 0 && best.move(1) != played.move(2)
        && !isSpareMove(best, 2))
        return because("tempo/given", squaresOf(played.move(2)));
    const Bitboard opened = played.otherMoves(1) & ~played.otherMoves(0);
    if (moves.harm() >= clearHarm && edgeOf(best.move(1)) != 0
        && (best.flipped(2) & best.move(1)) == 0 && (best.otherMoves(1) & ~best.otherMoves(0)) == 0
        && opened != 0)
        return because("tempo/missed", squaresOf(opened), squaresOf(best.flipped(1)));
    return std::nullopt;
}

} // namespace banmen::othello
