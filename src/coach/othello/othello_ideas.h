#pragma once

#include "coach/idea.h"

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
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} is an X-square, and lets {other} reach the corner {square}."),
        BANMEN_PHRASE("Ideas", "{best} keeps that corner out of reach for now.")},
       {BANMEN_PHRASE("Ideas",
         "{played} is an X-square played too early: it exposes the corner {square} for too "
         "little."),
        BANMEN_PHRASE("Ideas", "{best} can do without it.")},
     }}},
    {.id = "c_square",
     .name = BANMEN_PHRASE("Ideas", "C-square"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc on the edge next to an empty corner can be flipped along that edge, or across"
         " the board, by a move into the corner. Before you play there, look at how it could "
         "be attacked."),
     .example = "f5 f6 f7 f4 d3 c3 e6 d2 g3 g4 f3 g6 h3 d6 d7 h2",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} is a C-square, and through it {other} gets the corner {square}."),
        BANMEN_PHRASE("Ideas", "{best} keeps that corner out of reach for now.")},
       {BANMEN_PHRASE("Ideas",
         "{played} is a C-square played too early: it weakens the edge beside the corner "
         "{square}."),
        BANMEN_PHRASE("Ideas", "{best} stays away from the corner.")},
     }}},
    {.id = "corner",
     .name = BANMEN_PHRASE("Ideas", "Corner"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc in a corner can never be flipped, and makes its neighbours safe too. Before "
         "each move, check whether it lets your opponent into one."),
     .example = "d3 e3 f3 e2 f2 g4 f6 f1 g2 c5 e1 h3",
     .wordings = {{
       {BANMEN_PHRASE("Ideas", "{played} lets {other} take the corner {square}."),
        BANMEN_PHRASE("Ideas", "{best} does not give it up so soon.")},
       {BANMEN_PHRASE("Ideas", "{played} passes up the corner {square}, and the chance goes."),
        BANMEN_PHRASE("Ideas", "{best} takes it at once.")},
       {BANMEN_PHRASE("Ideas", "{played} lets {other} take the corner {square}."),
        BANMEN_PHRASE("Ideas", "{best} takes it first.")},
       {BANMEN_PHRASE("Ideas", "{played} puts off taking the corner {square}."),
        BANMEN_PHRASE("Ideas", "{best} takes it at once.")},
     }}},
    {.id = "stoner_trap",
     .name = BANMEN_PHRASE("Ideas", "Stoner trap"),
     .lesson = BANMEN_PHRASE("Ideas",
         "First take a diagonal with an X-square, then attack along the edge. If the defender "
         "flips the attacking disc, the X-square flips too, and either way a corner falls."),
     .example = "c4 c5 c6 c3 d3 e3 f6 b6 a6 e6 c2 b4 d2 e2 a5 g6 b5 d1 b3 d6 f4 f3 f5 g4 c1 g3 h4 "
                "h5 d7 h3 e1 a3 f2 a4 a2 c8 e7 d8 f8 c7 h6 h7 e8 g8 g5 f7",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} allows a Stoner trap: {other} takes the diagonal at {square}, then attacks "
         "the edge and wins a corner."),
        BANMEN_PHRASE("Ideas", "{best} avoids it.")},
       {nullptr,
        BANMEN_PHRASE("Ideas",
         "{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} then "
         "wins a corner.")},
     }}},
    {.id = "wedge",
     .name = BANMEN_PHRASE("Ideas", "Wedge"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A disc played between two opposing discs on an edge cannot be flipped along it, and "
         "is a foothold for reaching the corners. Do not leave a single gap between your edge "
         "discs."),
     .example = "d3 c5 e6 d2 b5 b6 c3 b3 c2 d1 a3 b4 a5",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} lets {other} wedge in at {square}, between two of {mover}'s edge discs."),
        BANMEN_PHRASE("Ideas", "{best} does not allow that.")},
       {nullptr,
        BANMEN_PHRASE("Ideas",
         "{best} wedges in between two of {other}'s edge discs, where it cannot be flipped "
         "along the edge.")},
     }}},
    {.id = "unbalanced_edge",
     .name = BANMEN_PHRASE("Ideas", "Unbalanced edge"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Five discs that run along an edge from one C-square leave a gap at the other end. "
         "The opponent can offer the corner there, wedge into the gap, and take the far corner"
         " with the whole edge."),
     .example = "f5 d6 c3 d3 c5 f4 f6 e6 g4 e3 e7 g3 d2 h3 f7 c2 f2 f3 e2 c1 h5 g5 c4 f1 d1 b3 "
                "g6 e1 h4 h6 a2 a4 b2 b4 a3 a1 h2 a5 g2 b5 b1 c7 c6 b6 c8 d7 d8 f8 e8 b8",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} leaves {mover} with an unbalanced edge, open to attack at {square}."),
        BANMEN_PHRASE("Ideas", "{best} avoids that shape.")},
       {nullptr,
        BANMEN_PHRASE("Ideas",
         "{best} attacks {other}'s unbalanced edge: taking the corner would let {mover} wedge "
         "in at {square}.")},
     }}},
    {.id = "edge_attack",
     .name = BANMEN_PHRASE("Ideas", "Edge attack"),
     .lesson = BANMEN_PHRASE("Ideas",
         "An edge move next to a row of opposing discs that ends on a C-square threatens to "
         "take the corner. Such a threat must be seen coming, and answered at once."),
     .example = "d3 c5 b6 b5 e6 b7 a7 f7 c6 c4 a6 a5 b8",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{other} threatens the corner {square} along the edge, and {played} does not answer "
         "that."),
        BANMEN_PHRASE("Ideas", "{best} does.")},
       {BANMEN_PHRASE("Ideas",
         "After {played}, {other} attacks the edge at {square} and wins a corner."),
        BANMEN_PHRASE("Ideas", "{best} does not allow that.")},
       {nullptr,
        BANMEN_PHRASE("Ideas", "{best} attacks the edge, and wins the corner {square}.")},
     }}},
    {.id = "tempo",
     .name = BANMEN_PHRASE("Ideas", "Tempo"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A move on the edge that opens nothing for your opponent is a spare move: it makes "
         "the other side move again elsewhere. Take such moves, and do not hand them out."),
     .example = "e6 d6 c7 f7 f6 f5 c4 d3 g8 f8",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} is simply taken at {square}, and {mover} must move again: a tempo lost."),
        BANMEN_PHRASE("Ideas", "{best} does not spend it.")},
       {BANMEN_PHRASE("Ideas",
         "{played} allows {other} a spare move on the edge at {square}, which opens no safe "
         "move for {mover}."),
        BANMEN_PHRASE("Ideas", "After {best}, {other} cannot play there.")},
       {BANMEN_COUNTED_PHRASE("Ideas", "{played} opens %n new move(s) for {other}."),
        BANMEN_PHRASE("Ideas",
         "{best} is a spare move on the edge: it opens none, and gains a tempo.")},
     }}},
    {.id = "key_square",
     .name = BANMEN_PHRASE("Ideas", "Key square"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Some squares are a good move for either side. Whoever gets there first gains twice: "
         "a good move made, and one taken away. Ask where your opponent would like to play."),
     .example = "f5 f6 c4 c3 e6 d6",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} leaves {square} to {other}, for whom it is the best move too."),
        BANMEN_PHRASE("Ideas", "{best} gets there first.")},
     }}},
    {.id = "quiet_move",
     .name = BANMEN_PHRASE("Ideas", "Quiet move"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A quiet move flips only discs that are surrounded by others, so it gives your "
         "opponent hardly anything new. Look for your own, and avoid making one for your "
         "opponent."),
     .example = "d3 c5 c6 c3 e6 c7",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas", "{played} flips %n disc(s) on the outside."),
        BANMEN_PHRASE("Ideas", "{best} is a quiet move: what it flips is almost enclosed.")},
       {BANMEN_PHRASE("Ideas",
         "{played} hands {other} a quiet move at {square}, which flips well inside."),
        BANMEN_PHRASE("Ideas", "After {best}, {other} cannot play there.")},
     }}},
    {.id = "wall",
     .name = BANMEN_PHRASE("Ideas", "Wall"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Discs that touch empty squares are what your opponent plays against. The more of "
         "them are yours, the more moves your opponent has, and the fewer you have. Flip few "
         "discs, and flip inside."),
     .example = "c4 e3 f4 c5 d2 g4",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas",
         "{played} flips %n disc(s) next to empty squares. Such discs make a wall for "
         "{other} to play against."),
        BANMEN_PHRASE("Ideas", "{best} exposes less.")},
       {BANMEN_COUNTED_PHRASE("Ideas",
         "{played} breaks through {other}'s wall, and opens %n new move(s) for {other} there."),
        BANMEN_PHRASE("Ideas", "{best} leaves {other} fewer moves.")},
     }}},
    {.id = "access",
     .name = BANMEN_PHRASE("Ideas", "Access"),
     .lesson = BANMEN_PHRASE("Ideas",
         "To play a square you need a disc of your own at the far end of a line. Mind which "
         "discs your move turns into such anchors for your opponent, and which of your own it "
         "exposes."),
     .example = "c4 c3 f5 d6 c5 b6 b5",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} gives {other} a way to {square}, which is the best reply."),
        BANMEN_PHRASE("Ideas", "After {best}, {other} cannot play there.")},
       {BANMEN_PHRASE("Ideas",
         "After {played} and the reply, {mover} can no longer play {square}."),
        BANMEN_PHRASE("Ideas", "{best} takes it while it can be had.")},
       {BANMEN_PHRASE("Ideas", "{played} leaves {other} a good move at {square}."),
        BANMEN_PHRASE("Ideas", "{best} cuts off the way to it.")},
     }}},
    {.id = "safe_moves",
     .name = BANMEN_PHRASE("Ideas", "Safe moves"),
     .lesson = BANMEN_PHRASE("Ideas",
         "What counts is not how many moves you have, but how many give no corner away. The "
         "player who runs out of those first must concede one."),
     .example = "e6 d6 c5 b4 c6 f5 d3 d7 b6 e3 d8 c4 c3 b5 f7 d2 a3 a5 a6 c8 b8 e7 a4 c7 e8 b3",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "After {played}, {mover} soon has only moves that risk a corner."),
        BANMEN_COUNTED_PHRASE("Ideas", "{best} keeps %n safe move(s).")},
       {BANMEN_COUNTED_PHRASE("Ideas", "{played} leaves {other} %n safe move(s)."),
        BANMEN_PHRASE("Ideas", "After {best}, {other} soon has only moves that risk a corner.")},
     }}},
    {.id = "parity",
     .name = BANMEN_PHRASE("Ideas", "Parity"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Near the end, the empty squares fall into regions, and the last move in each keeps "
         "its flips. Play first where the number is odd, and let your opponent begin where it "
         "is even."),
     .example = "f5 f6 c4 c5 c6 b5 b6 b3 f7 d3 c3 g5 g6 f3 a3 e7 f4 d7 a5 a4",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas",
         "{played} begins an even region of %n square(s), and {other} gets its last move."),
        BANMEN_PHRASE("Ideas", "{best} leaves it alone.")},
       {BANMEN_COUNTED_PHRASE("Ideas",
         "{played} leaves an odd region of %n square(s), and {other} gets its last move."),
        BANMEN_PHRASE("Ideas", "{best} goes there first, and gets that last move.")},
     }}},
    {.id = "last_move",
     .name = BANMEN_PHRASE("Ideas", "Last move"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Whoever fills the last square of a region flips discs that can hardly be flipped "
         "back. Count ahead to see who that will be."),
     .example = "f5 f6 e6 f4 g5 e7 d7 h4 e3 c5 e8 c8 c4 c3 h6 h5 h3 g4 b5 a6 f7 g8 b4 g7 d6 f3 h8 "
                "c6 f8 a4 a5 h7",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} hands {other} the last move in the region around {square}."),
        BANMEN_PHRASE("Ideas", "After {best}, {mover} gets it.")},
     }}},
    {.id = "stable_edge",
     .name = BANMEN_PHRASE("Ideas", "Stable discs"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Discs that are joined to a corner along an edge can never be flipped. In the ending,"
         " count the discs that stay, not those that a move flips."),
     .example = "d3 e3 f3 e2 d1 c2 e6 f5 b3 b1 f4 f2 g5 d2",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas",
         "After {played}, {other} soon gains %n more edge disc(s) that can never be flipped."),
        BANMEN_PHRASE("Ideas", "{best} avoids that.")},
       {BANMEN_COUNTED_PHRASE("Ideas",
         "With perfect play after {played}, {other} ends with the %n marked disc(s) along this"
         " edge."),
        BANMEN_PHRASE("Ideas", "After {best}, they are {mover}'s.")},
     }}},
    {.id = "opened_moves",
     .name = BANMEN_PHRASE("Ideas", "Opening moves up"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Each disc that you flip may give your opponent a new place to play. Before you move,"
         " count the moves that you would open."),
     .example = "f5 f4 d3 d6 f3 c5",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas", "{played} opens %n new move(s) for {other}."),
        BANMEN_PHRASE("Ideas", "After {best}, those stay closed.")},
     }}},
    {.id = "costly_flip",
     .name = BANMEN_PHRASE("Ideas", "Costly flip"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Which discs you flip matters more than how many. A disc of your opponent's on the "
         "outside is one that you can play against later. Once it is yours, your opponent plays "
         "against it instead."),
     .example = "f5 d6 c5 f4 d3 c4 f3 e3 b4 a3 a4 a5 f2",
     .wordings = {{
       {BANMEN_PHRASE("Ideas",
         "{played} flips a disc that is better left to {other}: it opens {square} for {other}."),
        BANMEN_PHRASE("Ideas", "{best} leaves that disc alone.")},
       {BANMEN_PHRASE("Ideas",
         "{played} flips a disc that is better left to {other}: {mover} needs it to play "
         "{square}."),
        BANMEN_PHRASE("Ideas", "{best} leaves that disc alone.")},
     }}},
    {.id = "mobility",
     .name = BANMEN_PHRASE("Ideas", "Mobility"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A player with few moves must sooner or later play a bad one. Keep your own choice "
         "wide, and your opponent's narrow."),
     .example = "e6 d6 c5 b4 c3 d2",
     .wordings = {{
       {BANMEN_COUNTED_PHRASE("Ideas", "After {played}, {mover} soon has only %n move(s)."),
        BANMEN_PHRASE("Ideas", "{best} keeps more.")},
       {BANMEN_COUNTED_PHRASE("Ideas", "{played} gives {other} a choice of %n move(s)."),
        BANMEN_COUNTED_PHRASE("Ideas", "{best} leaves only %n move(s).")},
       {BANMEN_COUNTED_PHRASE("Ideas",
         "After {played} and the reply, {mover} has only %n move(s)."),
        BANMEN_COUNTED_PHRASE("Ideas", "{best} keeps %n move(s).")},
     }}},
    {.id = "missed_win",
     .name = BANMEN_PHRASE("Ideas", "Missed win"),
     .isOutcome = true,
     .lesson = BANMEN_PHRASE("Ideas",
         "A win could be forced from here, whatever the defence. When the end is near, take "
         "the time to read it out."),
     .example = "f5 f6 e6 f4 c3 d6 f3 c4 c5 b6 c6 b5 e7 c7 b4 d7 e3 a3 a6 a4 c8 d3 g6 e8 d2 d1 "
                "c1 b1 c2 d8 f8 b3 b2 e2 b8 f2 e1 f1 a7 a1 a2",
     .wordings = {{
       {nullptr,
        BANMEN_PHRASE("Ideas", "{mover} had a forced win, starting at {best}.")},
     }}},
});
// clang-format on

} // namespace banmen::othello
