#pragma once

#include "engine/gomoku/network.h"
#include "training/gomoku/samples.h"
#include "training/reals.h"

namespace banmen::training {

/// A gomoku::Network in real numbers, or the gradient of the loss.
struct RealNetwork {
    static constexpr int width = gomoku::Network::width;
    static constexpr int hiddenWidth = gomoku::Network::hiddenWidth;

    using Features = Reals<width>;
    using Both = Reals<2 * width>;
    using Hidden = Reals<hiddenWidth>;

    struct Head {
        std::array<Both, hiddenWidth> hidden;
        Hidden hiddenBias;
        Hidden value;
        std::array<Hidden, std::size_t{2} * width> policy;
        Both policyBias;
    };

    std::vector<Features> features = std::vector<Features>(gomoku::patternCount);
    std::array<Head, gomoku::Network::headCount> heads = {};
};

/// Calls `visit` with the same row of each head, for every row.
template <typename Visit, typename... Heads>
void forEachRow(Visit visit, Heads&... heads)
{
    for (int unit = 0; unit < RealNetwork::hiddenWidth; ++unit)
        visit(heads.hidden[unit]...);
    visit(heads.hiddenBias...);
    visit(heads.value...);
    for (int feature = 0; feature < 2 * RealNetwork::width; ++feature)
        visit(heads.policy[feature]...);
    visit(heads.policyBias...);
}

/// Cross-entropies, summed over samples.
struct Loss {
    double chance = 0;
    double move = 0;

    /// How much choosing the right move counts, beside knowing the winning chance.
    static constexpr float moveWeight = 0.2F;
    [[nodiscard]] double total() const { return chance + moveWeight * move; }
};

/// Adds the gradient of the samples' loss to `gradient`.
Loss addGradient(const RealNetwork& network, std::span<const GomokuSample> samples,
                 RealNetwork& gradient);

} // namespace banmen::training
