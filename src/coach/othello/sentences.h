#pragma once

#include "coach/idea.h"
#include "coach/othello/claims.h"

// Sentences that several wordings share, and those of the Vocabulary.

namespace banmen::othello::sentence {

inline constexpr bool grave = true;

// clang-format off
/// How the better move deals with the corner that the played one gives.
inline constexpr auto cornerKept = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{best} takes the corner."),
     {onTopic(claim::isOnMark)},
     grave},
    {BANMEN_PHRASE("Ideas", "{best} keeps the corner {topic} out of {other}'s reach."),
     {no(onTopic(claim::otherReachesMark)), onTopic(claim::outlastsOffer)}},
    {BANMEN_PHRASE("Ideas", "{best} keeps {other} out of the corner {topic} for longer."),
     {onTopic(claim::otherReachesMarkLater)}},
    {BANMEN_PHRASE("Ideas",
       "After {best}, {other} does not get the corner {topic} so soon."),
     {onTopic(claim::otherTakesMarkLater)}},
    {BANMEN_PHRASE("Ideas",
       "In the line after {best}, {other} does not get the corner {topic}."),
     {ofRival(onTopic(claim::otherTakesMark)), no(onTopic(claim::otherTakesMark)),
      onTopic(claim::outlastsOffer)}},
});

inline constexpr auto deniedReply = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "After {best}, {other} cannot play {topic}."),
     {no(onTopic(claim::otherCanPlayMark))}},
});

inline constexpr auto wedgeAvoided = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{best} fills the gap on the edge first."),
     {onTopic(claim::isOnMark), claim::isOnEdge}},
    {BANMEN_PHRASE("Ideas", "{best} avoids a wedge at {topic}."),
     {no(onTopic(claim::otherWedgesAtMark))}},
});

inline constexpr auto graveFaults = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{played} turns a won game into a lost one."),
     {claim::loses, ofRival(claim::wins)}},
    {BANMEN_PHRASE("Ideas", "{played} turns a won game into a draw."),
     {claim::draws, ofRival(claim::wins)}},
    {BANMEN_PHRASE("Ideas", "{played} turns a drawn game into a lost one."),
     {claim::loses, ofRival(claim::draws)}},
});

/// A corner that is taken, or given up for what the line then shows.
inline constexpr auto graveMerits = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{move} takes a corner."),
     {claim::takesCorner}},
    {BANMEN_PHRASE("Ideas",
       "{move} is a sacrifice: it gives up the corner {square}, and wins another."),
     {claim::markIsCorner, claim::otherTakesMark, claim::winsMoreCorners},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
       "{move} is a sacrifice: it gives up the corner {square}, and gets a wedge on the edge."),
     {claim::markIsCorner, claim::otherTakesMark, claim::wedgesSoon},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
       "{move} is a sacrifice: it gives up the corner {square}, and gets the last move in that"
       " region."),
     {claim::markIsCorner, claim::otherTakesMark, claim::fillsOwnRegionLast},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
       "{move} is a sacrifice: it gives up the corner {square}, and leaves {other} fewer "
       "moves."),
     {claim::markIsCorner, claim::otherTakesMark, claim::leavesFewerMoves},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
       "{move} is a sacrifice: it gives up the corner {square}, and with perfect play ends "
       "with more discs."),
     {claim::markIsCorner, claim::otherTakesMark, claim::endsWithMoreDiscs},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
       "{move} gives up the corner {square}, but is still the better move."),
     {claim::markIsCorner, claim::otherTakesMark},
     !grave, claim::cornerGivenUp},
    {BANMEN_PHRASE("Ideas",
         "{move} offers {other} the corner {square}, but is still the better move."),
     {claim::markIsCorner, claim::otherCanPlayMark, no(claim::takesMark)},
     !grave, claim::cornerGivenUp},
});
// clang-format on

} // namespace banmen::othello::sentence
