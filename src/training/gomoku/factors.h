#pragma once

#include "engine/gomoku/pattern.h"

namespace banmen::training {

/// Most patterns are too rare to be learnt by themselves. So while they are fitted, the features of
/// a pattern are the sum of those of its factors, which it shares with similar patterns.
struct PatternFactors {
    struct Entry {
        std::vector<int> twins;
        /// For each colour its stones, and on a line its prospects of a five; and last, the entry
        /// itself.
        std::vector<int> factors;
    };

    PatternFactors();

    /// For the patterns that hold a stone. Factors count from zero.
    std::vector<Entry> entries;
    std::vector<int> prospects; ///< The factors that the most patterns share.
    int factorCount = 0;
    int sharedCount = 0; ///< The entries themselves have the numbers from here on.
};

} // namespace banmen::training
