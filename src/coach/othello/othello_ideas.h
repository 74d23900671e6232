#pragma once

#include "coach/othello/wordings.h"

#include <array>

namespace banmen::othello {

// clang-format off
inline constexpr auto ideas = std::to_array<Idea>({
    {.id = "x_square",
     .name = BANMEN_PHRASE("Ideas", "X-square"),
     .lesson = BANMEN_PHRASE("Ideas",
         "The square diagonally next to an empty corner gives your opponent a disc to flip on "
         "the way into that corner. Stay off it unless you know what you get in return."),
     .example = "d3 e3 f6 c3 f3 g7",
     .wordings = wording::xSquare},
    {.id = "c_square",
     .name = BANMEN_PHRASE("Ideas", "C-square"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc on the edge next to an empty corner can be flipped along that edge, or across"
         " the board, by a move into the corner. Before you play there, look at how it could "
         "be attacked."),
     .example = "f5 f6 f7 f4 d3 c3 e6 d2 g3 g4 f3 g6 h3 d6 d7 h2",
     .wordings = wording::cSquare},
    {.id = "corner",
     .name = BANMEN_PHRASE("Ideas", "Corner"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc in a corner can never be flipped, and makes its neighbours safe too. Before "
         "each move, check whether it lets your opponent into one."),
     .example = "d3 e3 f3 e2 f2 g4 f6 f1 g2 c5 e1 h3",
     .wordings = wording::corner},
    {.id = "stoner_trap",
     .name = BANMEN_PHRASE("Ideas", "Stoner trap"),
     .lesson = BANMEN_PHRASE("Ideas",
         "First take a diagonal with an X-square, then attack along the edge. If the defender "
         "flips the attacking disc, the X-square flips too, and either way a corner falls."),
     .example = "c4 c5 c6 c3 d3 e3 f6 b6 a6 e6 c2 b4 d2 e2 a5 g6 b5 d1 b3 d6 f4 f3 f5 g4 c1 g3 h4 "
                "h5 d7 h3 e1 a3 f2 a4 a2 c8 e7 d8 f8 c7 h6 h7 e8 g8 g5 f7",
     .wordings = wording::stonerTrap},
    {.id = "wedge",
     .name = BANMEN_PHRASE("Ideas", "Wedge"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc played between two opposing discs on an edge cannot be flipped along it, and "
         "is a foothold for reaching the corners. Do not leave a single gap between your edge "
         "discs."),
     .example = "e6 f6 f5 d6 e7 f4 g4 d8 c5 c6 g6 h6 f8 c7 d7 e8 c8 f7 g5 h4",
     .wordings = wording::wedge},
    {.id = "unbalanced_edge",
     .name = BANMEN_PHRASE("Ideas", "Unbalanced edge"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Five discs that run along an edge from one C-square leave a gap at the other end. "
         "The opponent can offer the corner there, wedge into the gap, and take the far corner"
         " with the whole edge."),
     .example = "f5 d6 c3 d3 c5 f4 f6 e6 g4 e3 e7 g3 d2 h3 f7 c2 f2 f3 e2 c1 h5 g5 c4 f1 d1 b3 "
                "g6 e1 h4 h6 a2 a4 b2 b4 a3 a1 h2 a5 g2 b5 b1 c7 c6 b6 c8 d7 d8 f8 e8 b8",
     .wordings = wording::unbalancedEdge},
    {.id = "edge_attack",
     .name = BANMEN_PHRASE("Ideas", "Edge attack"),
     .lesson = BANMEN_PHRASE("Ideas",
         "An edge move next to a row of opposing discs that ends on a C-square threatens to "
         "take the corner. Such a threat must be seen coming, and answered at once."),
     .example = "d3 c5 b6 b5 e6 b7 a7 f7 c6 c4 a6 a5 b8",
     .wordings = wording::edgeAttack},
    {.id = "tempo",
     .name = BANMEN_PHRASE("Ideas", "Tempo"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A move on the edge that opens nothing for your opponent is a spare move: it makes "
         "the other side move again elsewhere. Take such moves, and do not hand them out."),
     .example = "e6 d6 c7 f7 f6 f5 c4 d3 g8 f8",
     .wordings = wording::tempo},
    {.id = "key_square",
     .name = BANMEN_PHRASE("Ideas", "Key square"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Some squares are a good move for either side. Whoever gets there first gains twice: "
         "a good move made, and one taken away. Ask where your opponent would like to play."),
     .example = "f5 f6 c4 c3 e6 d6",
     .wordings = wording::keySquare},
    {.id = "quiet_move",
     .name = BANMEN_PHRASE("Ideas", "Quiet move"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A quiet move flips only discs that are surrounded by others, so it gives your "
         "opponent hardly anything new. Look for your own, and avoid making one for your "
         "opponent."),
     .example = "d3 c5 c6 c3 e6 c7",
     .wordings = wording::quietMove},
    {.id = "wall",
     .name = BANMEN_PHRASE("Ideas", "Wall"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Discs that touch empty squares are what your opponent plays against. The more of "
         "them are yours, the more moves your opponent has, and the fewer you have. Flip few "
         "discs, and flip inside."),
     .example = "c4 e3 f4 c5 d2 g4",
     .wordings = wording::wall},
    {.id = "access",
     .name = BANMEN_PHRASE("Ideas", "Access"),
     .lesson = BANMEN_PHRASE("Ideas",
         "To play a square you need a disc of your own at the far end of a line. Mind which "
         "discs your move turns into such anchors for your opponent, and which of your own it "
         "exposes."),
     .example = "c4 c3 f5 d6 c5 b6 b5",
     .wordings = wording::access},
    {.id = "safe_moves",
     .name = BANMEN_PHRASE("Ideas", "Safe moves"),
     .lesson = BANMEN_PHRASE("Ideas",
         "What counts is not how many moves you have, but how many give no corner away. The "
         "player who runs out of those first must concede one."),
     .example = "e6 d6 c5 b4 c6 f5 d3 d7 b6 e3 d8 c4 c3 b5 f7 d2 a3 a5 a6 c8 b8 e7 a4 c7 e8 b3",
     .wordings = wording::safeMoves},
    {.id = "parity",
     .name = BANMEN_PHRASE("Ideas", "Parity"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Near the end, the empty squares fall into regions, and the last move in each keeps "
         "its flips. Play first where the number is odd, and let your opponent begin where it "
         "is even."),
     .example = "f5 f6 c4 c5 c6 b5 b6 b3 f7 d3 c3 g5 g6 f3 a3 e7 f4 d7 a5 a4",
     .wordings = wording::parity},
    {.id = "last_move",
     .name = BANMEN_PHRASE("Ideas", "Last move"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Whoever fills the last square of a region flips discs that can hardly be flipped "
         "back. Count ahead to see who that will be."),
     .example = "f5 f6 e6 f4 g5 e7 d7 h4 e3 c5 e8 c8 c4 c3 h6 h5 h3 g4 b5 a6 f7 g8 b4 g7 d6 f3 h8 "
                "c6 f8 a4 a5 h7",
     .wordings = wording::lastMove},
    {.id = "stable_edge",
     .name = BANMEN_PHRASE("Ideas", "Stable discs"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Discs that are joined to a corner along an edge can never be flipped. In the ending,"
         " count the discs that stay, not those that a move flips."),
     .example = "d3 e3 f3 e2 d1 c2 e6 f5 b3 b1 f4 f2 g5 d2",
     .wordings = wording::stableEdge},
    {.id = "opened_moves",
     .name = BANMEN_PHRASE("Ideas", "Opening moves up"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Each disc that you flip may give your opponent a new place to play. Before you move,"
         " count the moves that you would open."),
     .example = "d3 c5 f6 e3 b5 d6 c4 e6 f5 d2 e2 e1 f3 a6 c3 b4 a5 f4 f2 g2 h1 c6 d1",
     .wordings = wording::openedMoves},
    {.id = "costly_flip",
     .name = BANMEN_PHRASE("Ideas", "Costly flip"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Which discs you flip matters more than how many. A disc of your opponent's on the "
         "outside is one that you can play against later. Once it is yours, your opponent plays "
         "against it instead."),
     .example = "f5 f6 f7 f4 d3 f8 e6 d7 g4 h3 g8 h8 c8 c4 e7 e8 d6 c6",
     .wordings = wording::costlyFlip},
    {.id = "mobility",
     .name = BANMEN_PHRASE("Ideas", "Mobility"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A player with few moves must sooner or later play a bad one. Keep your own choice "
         "wide, and your opponent's narrow."),
     .example = "e6 d6 c5 b4 c3 d2",
     .wordings = wording::mobility},
    {.id = "missed_win",
     .name = BANMEN_PHRASE("Ideas", "Missed win"),
     .isOutcome = true,
     .lesson = BANMEN_PHRASE("Ideas",
         "A win could be forced from here, whatever the defence. When the end is near, take "
         "the time to read it out."),
     .example = "c4 e3 f6 c6 e2 f5 e6 f3 f4 f7 g8 d3 f2 e1 f1 g1 d2 f8 e8 d1 g6 c1 g3 h4 h2 e7 "
                "d7 h7 g5 d6 c3 g4 h6 h5 c5 d8 c8 b6 a7 b4 a4 b3 c7",
     .wordings = wording::missedWin},
});
// clang-format on

inline constexpr Vocabulary vocabulary{sentence::graveFaults, sentence::graveMerits};

[[nodiscard]] inline Reason because(WordingName<ideas> name, std::vector<Square> marks = {},
                                    std::vector<Square> betterMarks = {})
{
    return {name.idea, name.wording, std::move(marks), std::move(betterMarks)};
}

} // namespace banmen::othello
