#pragma once

#include "engine/gomoku/sight.h"

namespace banmen::training {

/// Most sights are too rare to be learnt by themselves. So while they are fitted, the features of a
/// sight are the sum of those of its traits, which it shares with similar sights.
struct SightTraits {
    /// For each colour its stones and its prospects of a five; and last, the sight itself.
    using Traits = std::array<int, 5>;

    struct Entry {
        int sight = 0;
        Traits traits = {};
    };

    SightTraits();

    /// For the sights that hold a stone, without their mirror images. Traits count from zero.
    std::vector<Entry> entries;
    int traitCount = 0;
    int sharedCount = 0; ///< The sights themselves have the numbers from here on.
};

} // namespace banmen::training
