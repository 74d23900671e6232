#pragma once

#include "coach/idea.h"

#include <array>

namespace banmen::othello {

inline constexpr auto ideas = std::to_array<Idea>({
    {.id = "missed_win",
     .sentence = BANMEN_PHRASE("Ideas", "{mover} had a forced win, starting at {square}."),
     .namesBest = true},
    {.id = "corner",
     .sentence = BANMEN_PHRASE("Ideas", "This lets {other} take the corner {square}.")},
    {.id = "stable_edge",
     .sentence = BANMEN_COUNTED_PHRASE(
         "Ideas", "This gives {other} %n disc(s) on the edge that can never be flipped.")},
    {.id = "mobility",
     .sentence = BANMEN_COUNTED_PHRASE("Ideas", "{mover} soon has only %n move(s) to choose from."),
     .sentenceForNone = BANMEN_PHRASE("Ideas", "{mover} soon has no move left.")},
    {.id = "opened_moves",
     .sentence = BANMEN_COUNTED_PHRASE("Ideas", "This opens %n new move(s) for {other}.")},
    {.id = "last_move",
     .sentence =
         BANMEN_PHRASE("Ideas", "This hands {other} the last move in the region around {square}.")},
});

} // namespace banmen::othello
