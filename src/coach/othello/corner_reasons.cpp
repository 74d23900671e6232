#include "coach/othello/othello_ideas.h"
#include "coach/othello/reasons.h"
#include "coach/othello/regions.h"
#include "rules/othello/stability.h"

#include <algorithm>

namespace banmen::othello {

namespace {

/// The empty corner next to a move, if that is on one of the squares.
Bitboard cornerBeside(Bitboard move, Bitboard squares, Discs discs)
{
    return neighborhood(move & squares) & corners & discs.empty();
}

int cornerLead(Discs discs)
{
    return std::popcount(discs.own & corners) - std::popcount(discs.other & corners);
}

/// The player would be well ahead of this if the square had stayed empty, and the corner may be
/// why: the disc can be flipped, and the player does not soon take that corner.
bool isLiability(const Contrast& moves, Bitboard corner)
{
    const Discs after = moves.played.after(1);
    return moves.squareCost >= decisiveCost && moves.harm() >= slightHarm
           && (stableDiscs(after.own, after.empty()) & moves.played.move(1)) == 0
           && (moves.played.after(nearPlies).own & corner) == 0;
}

} // namespace

/// A good player is in no hurry to take the corner, so the line need only bring it within reach.
std::optional<Reason> xSquare(const Contrast& moves)
{
    const Bitboard move = moves.played.move(1);
    const Bitboard corner = cornerBeside(move, xSquares, moves.start);
    if (corner == 0 || moves.harm() < 0
        || cornerBeside(moves.best.move(1), xSquares, moves.start) != 0)
        return std::nullopt;
    if ((corner & moves.played.offered(cornerPlies) & ~moves.best.offered(cornerPlies)) != 0)
        return because("x_square/opens_corner", squaresOf(corner, move));
    // If the reply takes some other corner, that is what the player sees.
    if (isLiability(moves, corner) && (moves.played.move(2) & corners) == 0)
        return because("x_square/too_early", squaresOf(corner, move));
    return std::nullopt;
}

std::optional<Reason> cSquare(const Contrast& moves)
{
    const Bitboard move = moves.played.move(1);
    const Bitboard corner = cornerBeside(move, cSquares, moves.start);
    if (moves.harmWithReply() < 0 || (corner & moves.best.offered(cornerPlies)) != 0)
        return std::nullopt;
    for (int ply = 2; ply <= cornerPlies && corner != 0; ply += 2) {
        if (moves.played.move(ply) == corner && (moves.played.flipped(ply) & move) != 0)
            return because("c_square/opens_corner", squaresOf(corner, move));
    }
    return std::nullopt;
}

/// The corner need not fall in the line, so every plainer idea comes first.
std::optional<Reason> earlyCSquare(const Contrast& moves)
{
    const Bitboard move = moves.played.move(1);
    const Bitboard corner = cornerBeside(move, cSquares, moves.start);
    if (corner == 0 || !isLiability(moves, corner)
        || cornerBeside(moves.best.move(1), cSquares | xSquares, moves.start) != 0)
        return std::nullopt;
    return because("c_square/too_early", squaresOf(corner, move));
}

/// A corner goes within two replies, and it is neither lost anyway nor traded for another.
std::optional<Reason> lostCorner(const Contrast& moves)
{
    const Variation& best = moves.best;
    const Variation& played = moves.played;
    const Bitboard lost = played.after(secondReply).other & ~best.after(nearPlies).other
                          & (~best.otherMoves(1) | played.move(2)) & corners;
    if (lost == 0 || moves.harmWithReply() < slightHarm || !best.reaches(secondReply)
        || cornerLead(played.after(nearPlies)) >= cornerLead(best.after(nearPlies))
        || cornerLead(played.after(nearPlies + 1)) >= cornerLead(moves.start))
        return std::nullopt;
    if ((lost & best.move(1)) != 0)
        return because("corner/left", squaresOf(best.move(1), lost));
    const Bitboard atOnce = lost & played.move(2);
    return because("corner/lost", atOnce != 0 ? squaresOf(atOnce, lost) : squaresOf(lost));
}

/// No harm is asked for, since in a decided game little is left to harm.
std::optional<Reason> cornerForNothing(Discs start, const Variation& best, const Variation& played)
{
    const auto givenBy = [&](const Variation& line) {
        const Bitboard beside = cornerBeside(line.move(1), xSquares, start);
        return corners & ~line.otherMoves(0)
               & (line.otherMoves(1) | (beside & line.offered(cornerPlies)));
    };
    const Bitboard given = givenBy(played);
    const Bitboard won =
        corners & played.after(cornerPlies + 1).own & ~best.after(cornerPlies + 1).own;
    if (given == 0 || givenBy(best) != 0 || won != 0)
        return std::nullopt;
    if (const Bitboard corner = given & cornerBeside(played.move(1), xSquares, start); corner != 0)
        return because("x_square/opens_corner", squaresOf(corner, played.move(1)));
    return because("corner/opened", squaresOf(given));
}

std::optional<Reason> openedCorner(const Contrast& moves)
{
    return moves.harmWithReply() < 0 ? std::nullopt
                                     : cornerForNothing(moves.start, moves.best, moves.played);
}

std::optional<Reason> missedCorner(const Contrast& moves)
{
    const Bitboard corner = moves.best.move(1) & corners;
    const Variation& played = moves.played;
    if (corner == 0 || (played.move(1) & corners) != 0 || !played.reaches(2))
        return std::nullopt;
    if (((played.ownMoves(2) | played.after(nearPlies + 1).own) & corner) == 0)
        return because("corner/passed_up", squaresOf(corner));
    if (moves.harm() >= slightHarm && (played.move(2) & corners) == 0)
        return because("corner/put_off", squaresOf(corner));
    return std::nullopt;
}

} // namespace banmen::othello
