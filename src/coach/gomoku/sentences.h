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
    {BANMEN_PHRASE("Ideas", "an open three"),
     {claim::makesOpenThree}},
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

/// What a stone does. The last is no merit.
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
inline constexpr auto goodWork = std::span(work).first(work.size() - 1);

inline constexpr auto graveFaults = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "After {played}, {other} wins by force, starting at {reply}."),
     {claim::loses, no(ofRival(claim::loses)), claim::hasReply},
     grave},
});

inline constexpr auto graveMerits = std::to_array<Sentence>({
    {BANMEN_PHRASE("Ideas", "{best} wins by force."),
     {claim::wins, no(ofRival(claim::wins))},
     grave},
});
// clang-format on

} // namespace banmen::gomoku::sentence
