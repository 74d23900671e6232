#pragma once

#include "rules/color.h"

#include <chrono>

namespace banmen {

using Milliseconds = std::chrono::milliseconds;

/// How much time each player has for a whole game.
struct TimeControl {
    Milliseconds total = {};
    Milliseconds increment = {}; ///< Added after each move.

    bool operator==(const TimeControl&) const = default;
};

/// What a game clock shows. It does not run by itself: its owner charges the time that passes.
struct GameClock {
    TimeControl control = {};
    ByColor<Milliseconds> left = {control.total, control.total};

    void charge(Color color, Milliseconds spent)
    {
        left[color] = spent < left[color] ? left[color] - spent : Milliseconds(0);
    }
    void addIncrement(Color color) { left[color] += control.increment; }
    [[nodiscard]] bool hasRunOut(Color color) const { return left[color] <= Milliseconds(0); }

    bool operator==(const GameClock&) const = default;
};

} // namespace banmen
