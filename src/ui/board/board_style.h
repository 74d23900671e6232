#pragma once

namespace banmen {

/// How the player likes every board to look.
struct BoardStyle {
    int animationMilliseconds = 260; ///< Zero for none.
    bool coordinates = true;
    bool legalMoves = true;
    bool lastMove = true;
    bool highContrast = false;

    bool operator==(const BoardStyle&) const = default;
};

} // namespace banmen
