#pragma once

#include "coach/idea.h"

#include <array>

namespace banmen::gomoku {

inline constexpr auto ideas = std::to_array<Idea>({
    {.id = "missed_win",
     .sentence = BANMEN_PHRASE("Ideas", "{mover} had a forced win, starting at {square}."),
     .namesBest = true},
    {.id = "missed_five",
     .sentence = BANMEN_PHRASE("Ideas", "{mover} could have made five at {square}."),
     .namesBest = true},
    {.id = "ignored_four",
     .sentence =
         BANMEN_PHRASE("Ideas", "This leaves a four unblocked: {other} makes five at {square}.")},
    {.id = "ignored_three",
     .sentence = BANMEN_PHRASE(
         "Ideas",
         "This leaves an open three standing: after {square}, {other} cannot be stopped.")},
    {.id = "four_three",
     .sentence = BANMEN_PHRASE("Ideas",
                               "This lets {other} win with a four and an open three at {square}.")},
    {.id = "double_three",
     .sentence = BANMEN_PHRASE("Ideas", "This lets {other} win with two open threes at {square}.")},
    {.id = "forced_loss", .sentence = BANMEN_PHRASE("Ideas", "This gives {other} a forced win.")},
    {.id = "forbidden_trap",
     .sentence = BANMEN_PHRASE(
         "Ideas",
         "White can now make a four that Black may not block, because {square} is forbidden.")},
    {.id = "foul",
     .sentence = BANMEN_PHRASE("Ideas", "{square} is a forbidden point, and loses at once.")},
});

} // namespace banmen::gomoku
