#pragma once

#include "coach/othello/morals.h"
#include "coach/othello/sentences.h"

// The wordings of each idea.

namespace banmen::othello::wording {

using sentence::grave;

// clang-format off
inline constexpr auto xSquare = std::to_array<Wording>({
    {.id = "opens_corner",
     .moral = &moral::xSquare,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} is an X-square, and lets {other} reach the corner {square}."),
           {claim::isXSquareOfMark, claim::otherReachesMark}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "too_early",
     .moral = &moral::xSquare,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} is an X-square played too early: it exposes the corner {square} for too"
             " little."),
           {claim::isXSquareOfMark, no(claim::winsCornerSoon)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} keeps off the X-squares."),
           {no(claim::isXSquare)}}}},
});

inline constexpr auto cSquare = std::to_array<Wording>({
    {.id = "opens_corner",
     .moral = &moral::cSquare,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} is a C-square, and through it {other} gets the corner {square}."),
           {claim::isCSquareOfMark, claim::otherTakesMarkThroughMove}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "too_early",
     .moral = &moral::cSquare,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} is a C-square played too early: it weakens the edge beside the corner "
             "{square}."),
           {claim::isCSquareOfMark}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} stays away from the empty corners."),
           {no(claim::isNextToEmptyCorner)}}}},
});

inline constexpr auto corner = std::to_array<Wording>({
    {.id = "lost",
     .moral = &moral::givenCorner,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} lets {other} take the corner {square}."),
           {claim::markIsCorner, claim::otherTakesMark}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "opened",
     .moral = &moral::givenCorner,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} opens the corner {square} to {other}."),
           {claim::markIsCorner, claim::otherCanPlayMark,
            no(claim::otherCouldPlayMark)}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "left",
     .moral = &moral::missedCorner,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} lets {other} take the corner {square}."),
           {claim::markIsCorner, claim::otherTakesMark}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} takes the corner."),
           {onTopic(claim::isOnMark)},
           grave}},
     .contrast = onTopic(claim::isOnMark)},
    {.id = "passed_up",
     .moral = &moral::missedCorner,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} passes up the corner {square}, which {mover} cannot take at the next "
             "turn."),
           {claim::markIsCorner, claim::couldPlayMark, claim::cannotPlayMarkNext}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} takes the corner."),
           {onTopic(claim::isOnMark)},
           grave}}},
    {.id = "put_off",
     .moral = &moral::missedCorner,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} puts off taking the corner {square}."),
           {claim::markIsCorner, claim::couldPlayMark, no(claim::isOnMark)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} takes the corner."),
           {onTopic(claim::isOnMark)},
           grave}}},
});

inline constexpr auto stonerTrap = std::to_array<Wording>({
    {.id = "allowed",
     .moral = &moral::allowedTrap,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} allows a Stoner trap: {other} takes the diagonal at {square}, then "
             "attacks the edge and wins a corner."),
           {claim::otherSetsStonerTrap}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} avoids a Stoner trap at {topic}."),
           {no(onTopic(claim::otherSetsStonerTrap))}}}},
    {.id = "missed",
     .moral = &moral::missedTrap,
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} "
             "then wins a corner."),
           {claim::setsStonerTrap},
           grave}}},
});

inline constexpr auto wedge = std::to_array<Wording>({
    {.id = "allowed",
     .moral = &moral::allowedWedge,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} lets {other} wedge in at {square}, between two of {mover}'s edge discs."),
           {claim::otherWedgesAtMark}}},
     .merit =
         {.shared = sentence::wedgeAvoided}},
    {.id = "missed",
     .moral = &moral::missedWedge,
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} wedges in between two of {other}'s edge discs, where it cannot be flipped"
             " along the edge."),
           {claim::wedges}}}},
});

inline constexpr auto unbalancedEdge = std::to_array<Wording>({
    {.id = "made",
     .moral = &moral::madeWing,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves {mover} with an unbalanced edge, open to attack at {square}."),
           {claim::makesWing}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} avoids an unbalanced edge beside {topic}."),
           {no(onTopic(claim::everHasWing))}}}},
    {.id = "not_attacked",
     .moral = &moral::missedWing,
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} attacks {other}'s unbalanced edge: taking the corner would let {mover} "
             "wedge in at {square}."),
           {claim::attacksWing},
           grave}}},
});

inline constexpr auto edgeAttack = std::to_array<Wording>({
    {.id = "ignored",
     .moral = &moral::attackedEdge,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{other} threatens the corner {square} along the edge, and {played} does not "
             "answer that."),
           {claim::otherThreatensMarkAlongEdge, claim::otherCanPlayMark}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "allowed",
     .moral = &moral::attackedEdge,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {other} attacks the edge at {reply} and wins the corner "
             "{square}."),
           {claim::markIsCorner, claim::replyIsOnEdge, claim::otherTakesMark}}},
     .merit = {.shared = sentence::cornerKept}},
    {.id = "missed",
     .moral = &moral::missedEdgeAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} attacks the edge, and wins the corner {square}."),
           {claim::isOnEdge, claim::markIsCorner, claim::takesMark}}}},
});

inline constexpr auto tempo = std::to_array<Wording>({
    {.id = "taken",
     .moral = &moral::lostTempo,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{other} takes {played} straight back with {square}, and {mover} must move again: a"
             " tempo lost."),
           {claim::repliesOnMark, claim::isTakenOnEdge}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} loses no tempo on the edge."),
           {no(claim::isTakenOnEdge)}}}},
    {.id = "given",
     .moral = &moral::givenSpareMove,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} allows {other} a spare move on the edge at {square}. {mover} must then "
             "move again, with no new safe move."),
           {claim::repliesOnMark, claim::replyIsOnEdge, claim::replyOpensNoSafeMove}}},
     .merit = {.shared = sentence::deniedReply}},
    {.id = "missed",
     .moral = &moral::missedSpareMove,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas", "{played} opens %n new move(s) for {other}."),
           {claim::opensOnlyMarks}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} is a spare move on the edge: it opens nothing for {other}, and gains a "
             "tempo."),
           {claim::isOnEdge, claim::opensNothing, no(claim::isAnsweredOnItsEdge)}}}},
});

inline constexpr auto keySquare = std::to_array<Wording>({
    {.id = "left",
     .moral = &moral::keySquare,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves {square} to {other}, who plays there at once."),
           {claim::repliesOnMark}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} is good for both sides, and {mover} gets there first."),
           {onTopic(claim::isOnMark)}}},
     .contrast = onTopic(claim::isOnMark)},
});

inline constexpr auto quietMove = std::to_array<Wording>({
    {.id = "missed",
     .moral = &moral::missedQuietMove,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "Among the discs that {played} flips are the %n marked one(s), which touch empty "
             "squares."),
           {claim::flipsMarksOutside}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} is a quiet move: what it flips is almost enclosed."),
           {claim::isQuiet}}},
     .contrast = claim::isQuiet},
    {.id = "given",
     .moral = &moral::givenQuietMove,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} hands {other} a quiet move at {square}, which flips well inside."),
           {claim::repliesOnMark, claim::replyIsQuiet,
            no(claim::otherCouldPlayMark)}}},
     .merit = {.shared = sentence::deniedReply}},
});

inline constexpr auto wall = std::to_array<Wording>({
    {.id = "built",
     .moral = &moral::builtWall,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "Among the discs that {played} flips are the %n marked one(s), which touch empty "
             "squares. Such discs make a wall for {other} to play against."),
           {claim::flipsMarksOutside}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} keeps {mover}'s discs further from the empty squares."),
           {claim::exposesLess}}}},
    {.id = "broken",
     .moral = &moral::brokenWall,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{played} breaks through {other}'s wall, and opens %n new move(s) for {other} "
             "there."),
           {claim::breaksWall, claim::opensMarks}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} leaves {other} fewer moves."),
           {claim::leavesFewerMoves}}}},
});

inline constexpr auto access = std::to_array<Wording>({
    {.id = "given",
     .moral = &moral::givenAccess,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} gives {other} a way to {square}, and {other} goes there at once."),
           {claim::repliesOnMark, no(claim::otherCouldPlayMark)}}},
     .merit = {.shared = sentence::deniedReply}},
    {.id = "lost",
     .moral = &moral::lostAccess,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played} and the reply, {mover} can no longer play {square}."),
           {claim::couldPlayMark, claim::cannotPlayMarkNext, no(claim::takesMark)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} must be played while it can be had."),
           {onTopic(claim::isOnMark)}}},
     .contrast = onTopic(claim::isOnMark)},
    {.id = "not_cut",
     .moral = &moral::givenAccess,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} leaves {other} a good move at {square}."),
           {claim::repliesOnMark, claim::otherCouldPlayMark}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} cuts off {other}'s way to {topic}."),
           {no(onTopic(claim::otherCanPlayMark))}}}},
});

inline constexpr auto safeMoves = std::to_array<Wording>({
    {.id = "run_out",
     .moral = &moral::noSafeMoves,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {mover} soon has only moves that risk a corner."),
           {claim::runsOutOfSafeMoves}}},
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas", "{best} keeps %n safe move(s)."),
           {claim::keepsMarksAsSafeMoves}}}},
    {.id = "left",
     .moral = &moral::leftSafeMoves,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "After {played}, {other} will still have %n safe move(s)."),
           {claim::otherKeepsMarksAsSafeMoves}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "After {best}, {other} soon has only moves that risk a corner."),
           {claim::otherRunsOutOfSafeMoves}}},
     .contrast = claim::otherRunsOutOfSafeMoves},
});

inline constexpr auto parity = std::to_array<Wording>({
    {.id = "even",
     .moral = &moral::evenRegion,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{played} begins an even region of %n square(s), and {other} gets its last move."),
           {claim::marksAreEvenRegion, claim::isAmongMarks,
            claim::otherFillsMarksLast}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} leaves the even region around {topic} alone, and {mover} gets its last "
             "move."),
           {no(onTopic(claim::isAmongMarks)), onTopic(claim::fillsMarksLast)}}}},
    {.id = "odd",
     .moral = &moral::oddRegion,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{played} leaves an odd region of %n square(s), and {other} gets its last move."),
           {claim::marksAreOddRegion, no(claim::isAmongMarks),
            claim::otherFillsMarksLast}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} goes first into an odd region, and {mover} gets its last move."),
           {onTopic(claim::isAmongMarks), onTopic(claim::fillsMarksLast)}}}},
});

inline constexpr auto lastMove = std::to_array<Wording>({
    {.id = "given",
     .moral = &moral::lastMove,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} hands {other} the last move in the region around {square}."),
           {claim::marksAreRegion, claim::otherFillsMarksLast}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "After {best}, {mover} gets the last move in the region around {topic}."),
           {onTopic(claim::fillsMarksLast)}}}},
});

inline constexpr auto stableEdge = std::to_array<Wording>({
    {.id = "lost",
     .moral = &moral::stableDiscs,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "After {played}, {other} soon secures the %n marked edge disc(s), which can never "
             "be flipped."),
           {claim::otherSoonSecuresMarks}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "After {best}, {other} secures less of the edge around {topic}."),
           {onTopic(claim::otherSecuresFewMarks)}}}},
    {.id = "swept",
     .moral = &moral::stableDiscs,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "With perfect play after {played}, {other} ends with the %n marked disc(s) along "
             "this edge."),
           {claim::otherEndsWithMarks}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "With perfect play after {best}, {mover} ends with the discs around {topic}."),
           {onTopic(claim::endsWithMarks)}}}},
});

inline constexpr auto openedMoves = std::to_array<Wording>({
    {.id = "opened",
     .moral = &moral::openedMoves,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{played} opens the %n marked move(s) for {other}."),
           {claim::opensMarks}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "After {best}, {other} has fewer moves, and cannot play {topic}."),
           {claim::leavesFewerMoves, no(onTopic(claim::otherCanPlayAnyMark))}}}},
});

inline constexpr auto costlyFlip = std::to_array<Wording>({
    {.id = "opens",
     .moral = &moral::costlyFlip,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} flips a disc that is better left to {other}: it opens {square} for "
             "{other}."),
           {claim::flipsLastMark, claim::otherCanPlayMark,
            no(claim::otherCouldPlayMark)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} leaves {other}'s disc on {disc} alone."),
           {no(onTopic(claim::flipsLastMark))}}}},
    {.id = "closes",
     .moral = &moral::costlyFlip,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} flips a disc that is better left to {other}: {mover} needs it to play "
             "{square}."),
           {claim::flipsLastMark, no(claim::wouldPlayMark),
            ofRival(claim::wouldPlayMark)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} leaves {other}'s disc on {disc} alone."),
           {no(onTopic(claim::flipsLastMark))}}}},
});

inline constexpr auto mobility = std::to_array<Wording>({
    {.id = "few_soon",
     .moral = &moral::mobility,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "After {played}, {mover} soon has only %n move(s)."),
           {claim::soonHasMarksAsMoves}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} keeps more moves for {mover}."),
           {onTopic(claim::keepsMoreMoves)}}}},
    {.id = "many_given",
     .moral = &moral::mobility,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{played} gives {other} a choice of %n move(s)."),
           {claim::leavesMarksAsMoves}}},
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas", "{best} leaves {other} only %n move(s)."),
           {claim::leavesMarksAsMoves}}},
     .contrast = claim::leavesFewerMoves},
    {.id = "few_next",
     .moral = &moral::mobility,
     .fault =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "After {played} and the reply, {mover} has only %n move(s)."),
           {claim::hasMarksAsMovesNext}}},
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "After {best} and the reply, {mover} has %n move(s)."),
           {claim::hasMarksAsMovesNext}}}},
});

inline constexpr auto missedWin = std::to_array<Wording>({
    {.id = "missed",
     .moral = &moral::missedWin,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{mover} had a forced win, starting at {best}."),
           {claim::wins}}}},
});
// clang-format on

} // namespace banmen::othello::wording
