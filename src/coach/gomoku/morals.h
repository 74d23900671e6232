#pragma once

#include "coach/idea.h"

namespace banmen::gomoku::moral {

// clang-format off
inline constexpr Moral missedFive{
    BANMEN_PHRASE("Ideas", "Missed a five"),
    BANMEN_PHRASE("Ideas", "You can make five. Look along each of your lines.")};
inline constexpr Moral ignoredFour{
    BANMEN_PHRASE("Ideas", "Left a four unblocked"),
    BANMEN_PHRASE("Ideas", "Block your opponent's four.")};
inline constexpr Moral ignoredThree{
    BANMEN_PHRASE("Ideas", "Left a three unblocked"),
    BANMEN_PHRASE("Ideas",
      "Your opponent has an open three. Block it, or answer with a four.")};
inline constexpr Moral wrongBlock{
    BANMEN_PHRASE("Ideas", "Blocked a three at the wrong point"),
    BANMEN_PHRASE("Ideas",
      "Compare the points that stop the three, and take the one that does more.")};
inline constexpr Moral missedAttack{
    BANMEN_PHRASE("Ideas", "Missed a winning attack"),
    BANMEN_PHRASE("Ideas",
      "You can win by force. Look for threats that lead to two at once.")};
inline constexpr Moral ignoredThreat{
    BANMEN_PHRASE("Ideas", "Overlooked a winning threat"),
    BANMEN_PHRASE("Ideas",
      "Find how your opponent would win if you passed, and stop that.")};
inline constexpr Moral allowedTrap{
    BANMEN_PHRASE("Ideas", "Fell into a forbidden-point trap"),
    BANMEN_PHRASE("Ideas",
      "Do not let White make a four that runs through one of your forbidden points.")};
inline constexpr Moral allowedFourThree{
    BANMEN_PHRASE("Ideas", "Allowed a four-three"),
    BANMEN_PHRASE("Ideas",
      "Guard the point where your opponent could make a four and a three at once.")};
inline constexpr Moral allowedDoubleThree{
    BANMEN_PHRASE("Ideas", "Allowed a double three"),
    BANMEN_PHRASE("Ideas", "Guard the point where two of your opponent's lines cross.")};
inline constexpr Moral wastedFour{
    BANMEN_PHRASE("Ideas", "Wasted a four"),
    BANMEN_PHRASE("Ideas", "Keep your four in hand.")};
inline constexpr Moral prematureThree{
    BANMEN_PHRASE("Ideas", "Made a three too early"),
    BANMEN_PHRASE("Ideas", "Do not make a three yet.")};
inline constexpr Moral openTwo{
    BANMEN_PHRASE("Ideas", "Left an open two free"),
    BANMEN_PHRASE("Ideas",
      "Do not give your opponent the time to turn an open two into a three.")};
inline constexpr Moral keyPoint{
    BANMEN_PHRASE("Ideas", "Missed a key point"),
    BANMEN_PHRASE("Ideas", "Look for a point where lines cross, and get there first.")};
inline constexpr Moral needlessDefence{
    BANMEN_PHRASE("Ideas", "Defended without need"),
    BANMEN_PHRASE("Ideas",
      "Your opponent has no open three and no win by fours, so attack.")};
inline constexpr Moral givenInitiative{
    BANMEN_PHRASE("Ideas", "Gave up the initiative"),
    BANMEN_PHRASE("Ideas", "Do not let your opponent start a run of threats.")};
inline constexpr Moral lostInitiative{
    BANMEN_PHRASE("Ideas", "Gave up the initiative"),
    BANMEN_PHRASE("Ideas", "Keep making threats.")};
inline constexpr Moral tooFar{
    BANMEN_PHRASE("Ideas", "Played away from the fight"),
    BANMEN_PHRASE("Ideas", "Play where your stone builds a line or blocks one.")};
inline constexpr Moral foul{
    BANMEN_PHRASE("Ideas", "Played a forbidden point")};
inline constexpr Moral missedWin{
    BANMEN_PHRASE("Ideas", "Missed a win")};
inline constexpr Moral forcedLoss{
    BANMEN_PHRASE("Ideas", "Allowed a forced loss")};
// clang-format on

} // namespace banmen::gomoku::moral
