#pragma once

#include <QString>

#include <string_view>

namespace banmen {

/// One step of How to play: a position with Black to move, and something to find in it.
struct Lesson {
    std::string_view moves;   ///< Those that lead to the position, as in "f5d6".
    std::string_view answers; ///< Written likewise. Empty if any legal move will do.
    QString title;
    QString task;
    QString moral; ///< What the right move has shown.
};

} // namespace banmen
