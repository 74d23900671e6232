#pragma once

#include "coach/idea.h"

namespace banmen::othello::moral {

// clang-format off
inline constexpr Moral xSquare{
    BANMEN_PHRASE("Ideas", "Played an X-square too early"),
    BANMEN_PHRASE("Ideas", "Stay off the X-square next to an empty corner.")};
inline constexpr Moral cSquare{
    BANMEN_PHRASE("Ideas", "Played a risky C-square"),
    BANMEN_PHRASE("Ideas",
      "Do not play an edge square next to an empty corner where it can be attacked.")};
inline constexpr Moral givenCorner{
    BANMEN_PHRASE("Ideas", "Gave a corner away"),
    BANMEN_PHRASE("Ideas", "Do not let your opponent into a corner for nothing.")};
inline constexpr Moral missedCorner{
    BANMEN_PHRASE("Ideas", "Passed up a corner"),
    BANMEN_PHRASE("Ideas", "Take a corner while you can.")};
inline constexpr Moral allowedTrap{
    BANMEN_PHRASE("Ideas", "Allowed a Stoner trap"),
    BANMEN_PHRASE("Ideas",
      "Do not let your opponent take a diagonal and then attack your edge.")};
inline constexpr Moral missedTrap{
    BANMEN_PHRASE("Ideas", "Missed a Stoner trap"),
    BANMEN_PHRASE("Ideas", "Take a diagonal with an X-square, then attack the edge.")};
inline constexpr Moral allowedWedge{
    BANMEN_PHRASE("Ideas", "Allowed a wedge"),
    BANMEN_PHRASE("Ideas",
      "Do not leave your opponent a single gap between your edge discs.")};
inline constexpr Moral missedWedge{
    BANMEN_PHRASE("Ideas", "Missed a wedge"),
    BANMEN_PHRASE("Ideas", "Wedge in between two of your opponent's edge discs.")};
inline constexpr Moral madeWing{
    BANMEN_PHRASE("Ideas", "Made an unbalanced edge"),
    BANMEN_PHRASE("Ideas", "Do not make a row of five along an edge from a C-square.")};
inline constexpr Moral missedWing{
    BANMEN_PHRASE("Ideas", "Missed an attack on an unbalanced edge"),
    BANMEN_PHRASE("Ideas", "Attack your opponent's unbalanced edge.")};
inline constexpr Moral attackedEdge{
    BANMEN_PHRASE("Ideas", "Lost a corner to an edge attack"),
    BANMEN_PHRASE("Ideas", "Guard your edge: an attack on it can win a corner.")};
inline constexpr Moral missedEdgeAttack{
    BANMEN_PHRASE("Ideas", "Missed an edge attack"),
    BANMEN_PHRASE("Ideas", "Attack along an edge, toward a corner.")};
inline constexpr Moral lostTempo{
    BANMEN_PHRASE("Ideas", "Lost a tempo on the edge"),
    BANMEN_PHRASE("Ideas", "Do not play an edge move that is simply taken.")};
inline constexpr Moral givenSpareMove{
    BANMEN_PHRASE("Ideas", "Gave away a spare move"),
    BANMEN_PHRASE("Ideas", "Do not give your opponent a free move on the edge.")};
inline constexpr Moral missedSpareMove{
    BANMEN_PHRASE("Ideas", "Missed a spare move"),
    BANMEN_PHRASE("Ideas", "Look for an edge move that opens nothing for your opponent.")};
inline constexpr Moral keySquare{
    BANMEN_PHRASE("Ideas", "Left a key square to the opponent"),
    BANMEN_PHRASE("Ideas", "Play where your opponent would like to play.")};
inline constexpr Moral missedQuietMove{
    BANMEN_PHRASE("Ideas", "Missed a quiet move"),
    BANMEN_PHRASE("Ideas", "Look for a move that flips only inner discs.")};
inline constexpr Moral givenQuietMove{
    BANMEN_PHRASE("Ideas", "Gave away a quiet move"),
    BANMEN_PHRASE("Ideas",
      "Do not give your opponent a move that flips only inner discs.")};
inline constexpr Moral builtWall{
    BANMEN_PHRASE("Ideas", "Built a wall"),
    BANMEN_PHRASE("Ideas", "Flip few discs that touch empty squares.")};
inline constexpr Moral brokenWall{
    BANMEN_PHRASE("Ideas", "Broke through the opponent's wall"),
    BANMEN_PHRASE("Ideas", "Leave your opponent's wall standing.")};
inline constexpr Moral givenAccess{
    BANMEN_PHRASE("Ideas", "Let the opponent reach a good square"),
    BANMEN_PHRASE("Ideas",
      "Find the square that your opponent wants, and keep it out of reach.")};
inline constexpr Moral lostAccess{
    BANMEN_PHRASE("Ideas", "Lost the way to a good square"),
    BANMEN_PHRASE("Ideas", "Play the good square that you are about to lose.")};
inline constexpr Moral noSafeMoves{
    BANMEN_PHRASE("Ideas", "Ran out of safe moves"),
    BANMEN_PHRASE("Ideas", "Keep moves in hand that give no corner away.")};
inline constexpr Moral leftSafeMoves{
    BANMEN_PHRASE("Ideas", "Left the opponent safe moves"),
    BANMEN_PHRASE("Ideas", "Leave your opponent only moves that risk a corner.")};
inline constexpr Moral evenRegion{
    BANMEN_PHRASE("Ideas", "Played first into an even region"),
    BANMEN_PHRASE("Ideas",
      "Do not play first into a region with an even number of squares.")};
inline constexpr Moral oddRegion{
    BANMEN_PHRASE("Ideas", "Left an odd region to the opponent"),
    BANMEN_PHRASE("Ideas", "Play into a region with an odd number of squares.")};
inline constexpr Moral lastMove{
    BANMEN_PHRASE("Ideas", "Gave away the last move of a region"),
    BANMEN_PHRASE("Ideas", "Make sure that the last square of a region is yours.")};
inline constexpr Moral stableDiscs{
    BANMEN_PHRASE("Ideas", "Gave away stable discs"),
    BANMEN_PHRASE("Ideas",
      "Count the discs that will stay along the edges, and keep them from your opponent.")};
inline constexpr Moral openedMoves{
    BANMEN_PHRASE("Ideas", "Opened moves for the opponent"),
    BANMEN_PHRASE("Ideas", "Open few new moves for your opponent.")};
inline constexpr Moral costlyFlip{
    BANMEN_PHRASE("Ideas", "Flipped a disc that was better left"),
    BANMEN_PHRASE("Ideas",
      "Leave your opponent the outer discs that you can play against later.")};
inline constexpr Moral mobility{
    BANMEN_PHRASE("Ideas", "Lost mobility"),
    BANMEN_PHRASE("Ideas", "Keep your own choice wide, and your opponent's narrow.")};
inline constexpr Moral missedWin{
    BANMEN_PHRASE("Ideas", "Missed a win")};
// clang-format on

} // namespace banmen::othello::moral
