#pragma once

#include "rules/game.h"

#include <QString>

namespace banmen {

struct NamedOpening {
    const char* name;       ///< To be translated in the context "OpeningNames".
    std::string_view moves; ///< On the game's usual board, with a space after each but the last.
};

[[nodiscard]] std::span<const NamedOpening> namedOpenings(GameKind game);

/// In the current language: the last named position on the way to the cursor, in any orientation
/// and by any order of moves. Empty if there is none.
[[nodiscard]] QString openingName(const Game& game);

} // namespace banmen
