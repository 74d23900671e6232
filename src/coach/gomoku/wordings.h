#pragma once

#include "coach/gomoku/morals.h"
#include "coach/gomoku/sentences.h"

// The wordings of each idea.

namespace banmen::gomoku::wording {

using sentence::grave;

// clang-format off
inline constexpr auto missedFive = std::to_array<Wording>({
    {.id = "missed",
     .moral = &moral::missedFive,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} makes five."),
           {onTopic(claim::isOnMark), onTopic(claim::couldMakeFiveAtMark)},
           grave}}},
});

inline constexpr auto ignoredFour = std::to_array<Wording>({
    {.id = "ignored",
     .moral = &moral::ignoredFour,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves a four unblocked: {other} makes five at {square}."),
           {claim::leavesFiveAtMark},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto ignoredThree = std::to_array<Wording>({
    {.id = "ignored",
     .moral = &moral::ignoredThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves an open three standing: after {square}, {other} cannot be "
             "stopped."),
           {claim::leavesOpenFourAtMark},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto wrongBlock = std::to_array<Wording>({
    {.id = "fatal",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} blocks the three at the wrong point, and {other} then wins by force from "
             "{square}."),
           {claim::blocksOpenThree, claim::loses, claim::repliesOnMark},
           grave}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} is the better block."),
           {claim::blocksOpenThree}}},
     .contrast = claim::blocksOpenThree},
    {.id = "goes_on",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} stops the three on the wrong side: {other} goes on at {square}."),
           {claim::blocksOpenThree, claim::repliesOnMark, claim::replyThreatens}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} stops the three, and weakens {topic} too."),
           {claim::blocksOpenThree, onTopic(claim::weakensMark)}}}},
    {.id = "builds_nothing",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} stops the three, and builds nothing."),
           {claim::blocksOpenThree, no(claim::builds)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} stops the three, and makes {makes} too."),
           {claim::blocksOpenThree, claim::builds}}},
     .contrast = claim::builds},
    {.id = "leaves_stones",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} stops the three on the wrong side, and leaves {other} the marked stones"
             " to build on."),
           {claim::blocksOpenThree, claim::marksAreOthersStones}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} stops the three, and gets in the way of another of {other}'s lines."),
           {claim::blocksOpenThree, claim::blocksSeveralLines}}},
     .contrast = claim::blocksSeveralLines},
    {.id = "does_less",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} stops the three at the point where it does less."),
           {claim::blocksOpenThree, no(claim::excels)}}},
     .merit = {.shared = sentence::goodWork},
     .contrast = claim::blocksOpenThree},
    {.id = "not_in_gap",
     .moral = &moral::wrongBlock,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{played} blocks the split three at its end."),
           {claim::blocksOpenThree, no(claim::blocksInGap)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} blocks the split three in its gap, which is better here."),
           {claim::blocksOpenThree, claim::blocksInGap}}},
     .contrast = claim::blocksInGap},
});

inline constexpr auto missedAttack = std::to_array<Wording>({
    {.id = "to_four_three",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{best} wins by force: move %n of the attack makes a four and an open three at "
             "{square}."),
           {claim::wins, claim::takesAMoveForEachMark, claim::reachesFourThree},
           grave}}},
    {.id = "to_double_three",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{best} wins by force: move %n of the attack makes two open threes at {square}."),
           {claim::wins, claim::takesAMoveForEachMark, claim::reachesDoubleThree},
           grave}}},
    {.id = "to_open_four",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_COUNTED_PHRASE("Ideas",
             "{best} wins by force: move %n of the attack makes an open four, or two fours, at"
             " {square}."),
           {claim::wins, claim::takesAMoveForEachMark, claim::reachesTwoFives},
           grave}}},
    {.id = "long",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} makes {makes}, and starts a forced win."),
           {claim::wins, claim::builds},
           grave}}},
    {.id = "set_up",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas",
               "{best} wins by force: it sets up a win by fours, starting at {square}."),
           {claim::wins, claim::setsUpFoursFromMark},
           grave}}},
    {.id = "open_four",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} leaves two points for a five, and only one can be blocked."),
           {claim::wins, claim::isOnMark, claim::reachesTwoFives},
           grave}}},
    {.id = "four_three",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} wins with a four and an open three."),
           {claim::wins, claim::isOnMark, claim::reachesFourThree},
           grave}}},
    {.id = "double_three",
     .moral = &moral::missedAttack,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} wins with two open threes."),
           {claim::wins, claim::isOnMark, claim::reachesDoubleThree},
           grave}}},
});

inline constexpr auto ignoredThreat = std::to_array<Wording>({
    {.id = "four_three",
     .moral = &moral::ignoredThreat,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{other} has set up a winning four-three at {square}, and {played} does not stop "
             "it."),
           {claim::loses, claim::leavesFourThreeAtMark},
           grave}},
     .merit =
         {.own = {BANMEN_PHRASE("Ideas", "{best} stops the four-three at {topic}."),
           {no(onTopic(claim::leavesFourThreeAtMark))}},
          .isOptional = true}},
    {.id = "fours",
     .moral = &moral::ignoredThreat,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{other} has set up a win by fours, starting at {square}, and {played} does not "
             "stop it."),
           {claim::leavesFoursFromMark},
           grave}},
     .merit =
         {.own = {BANMEN_PHRASE("Ideas", "{best} stops {other}'s win by fours."),
           {claim::stopsFours}},
          .isOptional = true}},
    {.id = "two_fours",
     .moral = &moral::ignoredThreat,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{other} has set up two fours at {square}, which win, and {played} does not stop "
             "that."),
           {claim::leavesTwoFoursAtMark},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "set_up",
     .moral = &moral::ignoredThreat,
     .fault =
         {{BANMEN_PHRASE("Ideas",
               "After {played}, {other} wins by force: {reply} sets up a win by fours, starting at "
               "{square}."),
           {claim::loses, claim::replySetsUpFoursFromMark},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "from_four",
     .moral = &moral::ignoredThreat,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {other} wins by force: the attack starts with a four at "
             "{square}."),
           {claim::loses, claim::repliesOnMark, claim::replyMakesFour},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto forbiddenTrap = std::to_array<Wording>({
    {.id = "allowed",
     .moral = &moral::allowedTrap,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, White wins by force, with a four that Black may not block, "
             "because {square} is forbidden."),
           {claim::loses, claim::endsInTrapAtMark},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto fourThree = std::to_array<Wording>({
    {.id = "at_once",
     .moral = &moral::allowedFourThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} lets {other} win with a four and an open three at {square}."),
           {claim::loses, claim::repliesOnMark, claim::otherReachesFourThree},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "by_attack",
     .moral = &moral::allowedFourThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {other} wins by force: the attack starts at {reply}, and leads "
             "to a four and an open three at {square}."),
           {claim::loses, claim::hasReply, claim::otherReachesFourThree},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto doubleThree = std::to_array<Wording>({
    {.id = "at_once",
     .moral = &moral::allowedDoubleThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} lets {other} win with two open threes at {square}."),
           {claim::loses, claim::repliesOnMark, claim::otherReachesDoubleThree},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "by_attack",
     .moral = &moral::allowedDoubleThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {other} wins by force: the attack starts at {reply}, and leads "
             "to two open threes at {square}."),
           {claim::loses, claim::hasReply, claim::otherReachesDoubleThree},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto wastedFour = std::to_array<Wording>({
    {.id = "wasted",
     .moral = &moral::wastedFour,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} spends a four with no win behind it, and gives {other} a free stone at "
             "{square}."),
           {claim::makesFour, claim::repliesOnMark, no(claim::wins)}}},
     .merit =
         {.own = {BANMEN_PHRASE("Ideas", "{best} keeps {mover}'s four in hand."),
                  {no(claim::makesFour), claim::keepsFour, claim::facedNoThreat}},
          .shared = sentence::goodWork}},
});

inline constexpr auto prematureThree = std::to_array<Wording>({
    {.id = "premature",
     .moral = &moral::prematureThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} makes a three too early: the block at {square} builds {other}'s own "
             "shape."),
           {claim::makesOpenThree, claim::repliesOnMark, claim::replyBuilds,
            no(claim::wins)}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} keeps {mover}'s three in hand."),
           {no(claim::makesOpenThree), claim::keepsThree}}}},
    {.id = "countered",
     .moral = &moral::prematureThree,
     .fault =
         {{BANMEN_PHRASE("Ideas",
               "{played} makes {makes}, but the block at {reply} makes {reply makes}, and {other} "
               "wins by force."),
           {claim::loses, claim::isBlockedByReply, claim::replyThreatens},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto openTwo = std::to_array<Wording>({
    {.id = "left",
     .moral = &moral::openTwo,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} does not stop the marked open two, and {other} makes it a three at "
             "{square}."),
           {claim::repliesOnMark, claim::replyMakesOpenThree}}},
     .merit = {.shared = sentence::goodWork, .isOptional = true},
     .contrast = claim::blocksOpenTwo},
    {.id = "left_for_later",
     .moral = &moral::openTwo,
     .fault =
         {{BANMEN_PHRASE("Ideas",
               "{played} does not stop the marked open two, and {other} soon builds on it at "
               "{square}."),
           {claim::otherMakesThreeOfMarks, no(claim::spoilsThreeAtMark)}}},
     .merit = {.shared = sentence::goodWork},
     .contrast = onTopic(claim::spoilsThreeAtMark)},
    {.id = "fatal",
     .moral = &moral::openTwo,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "After {played}, {other} wins by force: the attack starts at {square}, which "
             "turns an open two into a three."),
           {claim::loses, claim::repliesOnMark, claim::replyMakesOpenThree},
           grave}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});

inline constexpr auto keyPoint = std::to_array<Wording>({
    {.id = "left",
     .moral = &moral::keyPoint,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves the key point {square} to {other}, who builds on the marked "
             "stones there."),
           {claim::repliesOnMark, claim::replyBuilds}}},
     .merit =
         {.own = {BANMEN_PHRASE("Ideas", "{best} takes the key point first, and makes {makes}."),
           {claim::builds}},
          .shared = sentence::goodWork,
          .isOptional = true},
     .contrast = onTopic(claim::isOnMark)},
    {.id = "does_less",
     .moral = &moral::keyPoint,
     .fault = {.shared = sentence::work},
     .merit = {.shared = sentence::goodWork},
     .contrast = claim::doesMore},
});

inline constexpr auto needlessDefence = std::to_array<Wording>({
    {.id = "needless",
     .moral = &moral::needlessDefence,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} defends, although {other} has no open three and no win by fours."),
           {claim::blocks, claim::facedNoThreat}}},
     .merit =
         {{BANMEN_PHRASE("Ideas", "{best} attacks: it makes {makes}."),
           {claim::builds}}}},
});

inline constexpr auto lostInitiative = std::to_array<Wording>({
    {.id = "given",
     .moral = &moral::givenInitiative,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} leaves {other} the initiative: threat follows threat, from {square} on."),
           {claim::otherThreatensAtMarks}}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "not_kept",
     .moral = &moral::lostInitiative,
     .fault = {.shared = sentence::work},
     .merit =
         {{BANMEN_PHRASE("Ideas",
             "{best} makes {makes}, and keeps the initiative with one threat after another at "
             "the marked points."),
           {claim::threatensAtMarks}}},
     .contrast = claim::threatensAtMarks},
});

inline constexpr auto tooFar = std::to_array<Wording>({
    {.id = "far",
     .moral = &moral::tooFar,
     .fault =
         {{BANMEN_PHRASE("Ideas",
             "{played} is too far from the other stones to make or block anything."),
           {claim::isFar, no(claim::builds), no(claim::blocks)}}},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
    {.id = "idle",
     .moral = &moral::tooFar,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{move} makes no open two, and blocks none."),
           {no(claim::builds), no(claim::blocks)}}},
     .merit = {.shared = sentence::goodWork, .isOptional = true},
     .contrast = claim::builds},
});

inline constexpr auto foul = std::to_array<Wording>({
    {.id = "foul",
     .moral = &moral::foul,
     .fault =
         {{BANMEN_PHRASE("Ideas", "{square} is a forbidden point, and loses at once."),
           {claim::isOnMark, claim::isForbidden},
           grave}}},
});

inline constexpr auto missedWin = std::to_array<Wording>({
    {.id = "missed",
     .moral = &moral::missedWin,
     .merit =
         {{BANMEN_PHRASE("Ideas", "{mover} had a forced win, starting at {best}."),
           {claim::wins},
           grave}}},
});

inline constexpr auto forcedLoss = std::to_array<Wording>({
    {.id = "allowed",
     .moral = &moral::forcedLoss,
     .fault = {.shared = sentence::graveFaults},
     .merit = {.shared = sentence::goodWork, .isOptional = true}},
});
// clang-format on

} // namespace banmen::gomoku::wording
