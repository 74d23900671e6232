#pragma once

#include "training/gomoku/real_network.h"
#include "training/gomoku/samples.h"

namespace banmen::training {

/// Cross-entropies, summed over samples.
struct Loss {
    double chance = 0;
    double move = 0;

    /// How much choosing the right move counts, beside knowing the winning chance.
    static constexpr float moveWeight = 0.12F;
    [[nodiscard]] double total() const { return chance + moveWeight * move; }
};

/// Adds the gradient of the samples' loss to `gradient`.
Loss addGradient(const RealNetwork& network, std::span<const GomokuSample> samples,
                 RealNetwork& gradient);

} // namespace banmen::training
