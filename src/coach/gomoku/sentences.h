#pragma once

#include "coach/gomoku/claims.h"
#include "coach/idea.h"

// Sentences that several wordings share, and those of the Vocabulary.

namespace banmen::gomoku::sentence {

inline constexpr bool grave = true;

// clang-format off
inline constexpr auto made = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "a four"),
     {claim::makesFour}},
    {BANMEN_PHRASE("Ideas", "two open threes"),
     {claim::makesOpenThrees}},
    {BANMEN_PHRASE("Ideas", "an open three"),
     {claim::makesOpenThree, no(claim::makesOpenThrees)}},
    {BANMEN_PHRASE("Ideas", "a closed three"),
     {claim::makesClosedThree}},
    {BANMEN_PHRASE("Ideas", "several open twos"),
     {claim::makesOpenTwos}},
    {BANMEN_PHRASE("Ideas", "an open two"),
     {claim::makesOpenTwo, no(claim::makesOpenTwos)}},
});

inline constexpr auto blocked = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "a four"),
     {claim::blocksFour}},
    {BANMEN_PHRASE("Ideas", "an open three"),
     {claim::blocksOpenThree}},
    {BANMEN_PHRASE("Ideas", "a closed three"),
     {claim::blocksClosedThree}},
    {BANMEN_PHRASE("Ideas", "several open twos"),
     {claim::blocksOpenTwos}},
    {BANMEN_PHRASE("Ideas", "an open two"),
     {claim::blocksOpenTwo, no(claim::blocksOpenTwos)}},
    {BANMEN_PHRASE("Ideas", "one side of an open two"),
     {claim::hindersOpenTwo}},
});

/// What the played stone does.
inline constexpr auto work = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{move} makes {makes}, and blocks {blocks}."),
     {claim::builds}},
    {BANMEN_PHRASE("Ideas", "{move} makes {makes}."),
     {claim::builds}},
    {BANMEN_PHRASE("Ideas", "{move} blocks {blocks}."),
     {claim::blocks}},
    {BANMEN_PHRASE("Ideas", "{move} makes no open two, and blocks none."),
     {no(claim::builds), no(claim::blocksOpenTwo), no(claim::hindersOpenTwo)}},
});

/// What the better one does, if that is more than the played one does in some respect.
inline constexpr auto goodWork = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas",
         "{move} takes one of two points for a five. It is too late, but nothing else even tries."),
     {claim::takesPointOfFive, no(claim::blocksFour)}},
    {BANMEN_PHRASE("Ideas", "{move} blocks {blocks}, and makes {makes}."),
     {claim::blocksOpenThree, claim::excels}},
    {BANMEN_PHRASE("Ideas", "{move} makes {makes}, and blocks {blocks}."),
     {claim::builds, claim::excels}},
    {BANMEN_PHRASE("Ideas", "{move} makes {makes}."),
     {claim::builds, claim::excels}},
    {BANMEN_PHRASE("Ideas", "{move} blocks {blocks}."),
     {claim::blocks, claim::excels}},
});

inline constexpr auto graveFaults = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas",
         "{played} makes {makes}, but {other} blocks it at {reply} and then wins by force."),
     {claim::loses, no(ofRival(claim::loses)), claim::isBlockedByReply},
     grave},
    {BANMEN_PHRASE("Ideas",
         "After {played}, {other} wins by force, starting at {reply}, which makes {reply makes}."),
     {claim::loses, no(ofRival(claim::loses)), claim::replyThreatens},
     grave},
    {BANMEN_PHRASE("Ideas",
         "After {played}, {other} wins by force: {reply} prepares the attack with {reply makes}."),
     {claim::loses, no(ofRival(claim::loses)), claim::hasReply},
     grave},
    {BANMEN_PHRASE("Ideas", "After {played}, {other} wins by force, starting at {reply}."),
     {claim::loses, no(ofRival(claim::loses)), claim::hasReply},
     grave},
    {BANMEN_PHRASE("Ideas", "{played} makes {makes}, but {other} blocks it at {reply}."),
     {ofRival(claim::wins), no(claim::wins), claim::isBlockedByReply}},
});

inline constexpr auto graveMerits = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{best} makes {makes}, and starts a forced win."),
     {claim::wins, no(ofRival(claim::wins))},
     grave},
    {BANMEN_PHRASE("Ideas", "{best} wins by force."),
     {claim::wins, no(ofRival(claim::wins))},
     grave},
});
// clang-format on

} // namespace banmen::gomoku::sentence
