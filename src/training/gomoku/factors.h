#pragma once

#include "engine/gomoku/line_pattern.h"

namespace banmen::training {

/// Most line patterns are too rare to be learnt by themselves. So while they are fitted, the
/// features of a line pattern are the sum of those of its factors, which it shares with similar
/// line patterns.
struct PatternFactors {
    /// For each colour its stones and its prospects of a five; and last, the line pattern itself.
    using Factors = std::array<int, 5>;

    struct Entry {
        int pattern = 0;
        Factors factors = {};
    };

    PatternFactors();

    /// For the line patterns that hold a stone, without their mirror images. Factors count from
    /// zero.
    std::vector<Entry> entries;
    int factorCount = 0;
    int sharedCount = 0; ///< The line patterns themselves have the numbers from here on.
};

} // namespace banmen::training
