#pragma once

#include "coach/claim.h"

/// What the coach can claim of an Othello move. "Mark" is the first of the marks.
namespace banmen::othello::claim {

using namespace banmen::claim;

[[nodiscard]] bool markIsCorner(const Scene& scene);
[[nodiscard]] bool isOnEdge(const Scene& scene);
[[nodiscard]] bool takesCorner(const Scene& scene);
[[nodiscard]] bool isXSquareOfMark(const Scene& scene);
[[nodiscard]] bool isCSquareOfMark(const Scene& scene);
/// Of an empty corner.
[[nodiscard]] bool isXSquare(const Scene& scene);
[[nodiscard]] bool isNextToEmptyCorner(const Scene& scene);
/// Before the move.
[[nodiscard]] bool couldPlayMark(const Scene& scene);
/// If the mover had another move at once.
[[nodiscard]] bool wouldPlayMark(const Scene& scene);
/// After the reply.
[[nodiscard]] bool cannotPlayMarkNext(const Scene& scene);
/// Anywhere in the line.
[[nodiscard]] bool takesMark(const Scene& scene);
/// Before the move.
[[nodiscard]] bool otherCouldPlayMark(const Scene& scene);
/// At once.
[[nodiscard]] bool otherCanPlayMark(const Scene& scene);
[[nodiscard]] bool otherCanPlayAnyMark(const Scene& scene);
/// It could be played, anywhere in the line.
[[nodiscard]] bool otherReachesMark(const Scene& scene);
/// Anywhere in the line.
[[nodiscard]] bool otherTakesMark(const Scene& scene);
/// Than in the rival line, by more than one turn.
[[nodiscard]] bool otherTakesMarkLater(const Scene& scene);
[[nodiscard]] bool otherReachesMarkLater(const Scene& scene);
/// The line goes on past where the rival one offers the mark.
[[nodiscard]] bool outlastsOffer(const Scene& scene);
[[nodiscard]] bool otherTakesMarkThroughMove(const Scene& scene);
[[nodiscard]] bool otherThreatensMarkAlongEdge(const Scene& scene);
[[nodiscard]] bool replyIsOnEdge(const Scene& scene);
[[nodiscard]] bool winsCornerSoon(const Scene& scene);
/// Soon, and than in the rival line.
[[nodiscard]] bool winsMoreCorners(const Scene& scene);
/// The mark is the attack.
[[nodiscard]] bool setsStonerTrap(const Scene& scene);
/// The mark is its X-square.
[[nodiscard]] bool otherSetsStonerTrap(const Scene& scene);
[[nodiscard]] bool wedges(const Scene& scene);
[[nodiscard]] bool wedgesSoon(const Scene& scene);
/// Anywhere in the line.
[[nodiscard]] bool otherWedgesAtMark(const Scene& scene);
/// An unbalanced edge, whose gap is the mark.
[[nodiscard]] bool makesWing(const Scene& scene);
[[nodiscard]] bool everHasWing(const Scene& scene);
/// If the corner is taken, the gap can be played.
[[nodiscard]] bool attacksWing(const Scene& scene);
/// By the reply.
[[nodiscard]] bool isTakenOnEdge(const Scene& scene);
[[nodiscard]] bool isAnsweredOnItsEdge(const Scene& scene);
[[nodiscard]] bool replyOpensNoSafeMove(const Scene& scene);
/// Each is a new move for the other side.
[[nodiscard]] bool opensMarks(const Scene& scene);
[[nodiscard]] bool opensOnlyMarks(const Scene& scene);
[[nodiscard]] bool opensNothing(const Scene& scene);
[[nodiscard]] bool isQuiet(const Scene& scene);
[[nodiscard]] bool replyIsQuiet(const Scene& scene);
/// Each touches an empty square.
[[nodiscard]] bool flipsMarksOutside(const Scene& scene);
[[nodiscard]] bool flipsLastMark(const Scene& scene);
[[nodiscard]] bool exposesLess(const Scene& scene);
/// Only the other side's discs touch the square.
[[nodiscard]] bool breaksWall(const Scene& scene);
[[nodiscard]] bool leavesFewerMoves(const Scene& scene);
[[nodiscard]] bool leavesMarksAsMoves(const Scene& scene);
/// After the reply.
[[nodiscard]] bool hasMarksAsMovesNext(const Scene& scene);
[[nodiscard]] bool soonHasMarksAsMoves(const Scene& scene);
/// At the turn where the rival line has only the marks.
[[nodiscard]] bool keepsMoreMoves(const Scene& scene);
[[nodiscard]] bool runsOutOfSafeMoves(const Scene& scene);
[[nodiscard]] bool otherRunsOutOfSafeMoves(const Scene& scene);
[[nodiscard]] bool keepsMarksAsSafeMoves(const Scene& scene);
[[nodiscard]] bool otherKeepsMarksAsSafeMoves(const Scene& scene);
[[nodiscard]] bool marksAreRegion(const Scene& scene);
[[nodiscard]] bool marksAreEvenRegion(const Scene& scene);
[[nodiscard]] bool marksAreOddRegion(const Scene& scene);
[[nodiscard]] bool isAmongMarks(const Scene& scene);
[[nodiscard]] bool fillsMarksLast(const Scene& scene);
[[nodiscard]] bool otherFillsMarksLast(const Scene& scene);
/// If that is small enough to see.
[[nodiscard]] bool fillsOwnRegionLast(const Scene& scene);
/// They are on edges, and newly stable.
[[nodiscard]] bool otherSoonSecuresMarks(const Scene& scene);
/// At most half, in the whole line.
[[nodiscard]] bool otherSecuresFewMarks(const Scene& scene);
/// In perfect play.
[[nodiscard]] bool endsWithMarks(const Scene& scene);
[[nodiscard]] bool otherEndsWithMarks(const Scene& scene);
[[nodiscard]] bool endsWithMoreDiscs(const Scene& scene);

/// The corner that the move gives up, if it does.
[[nodiscard]] std::vector<Square> cornerGivenUp(const Scene& scene);

} // namespace banmen::othello::claim
