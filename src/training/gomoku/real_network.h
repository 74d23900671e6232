#pragma once

#include "engine/gomoku/network.h"
#include "training/reals.h"

namespace banmen::training {

/// A gomoku::Network in real numbers, or the gradient of the loss.
struct RealNetwork {
    static constexpr int width = gomoku::Network::width;
    static constexpr int hiddenWidth = gomoku::Network::hiddenWidth;
    static constexpr int deepWidth = gomoku::Network::deepWidth;

    using Features = Reals<width>;
    using Both = Reals<2 * width>;

    template <int inputs, int outputs>
    struct Layer {
        std::array<Reals<outputs>, inputs> rows; ///< One for each input.
        Reals<outputs> biases;
    };

    using Head = gomoku::Network::HeadOf<Reals, Layer>;

    [[nodiscard]] static RealNetwork of(const gomoku::Network& network);
    [[nodiscard]] gomoku::Network rounded() const;

    std::vector<Features> features = std::vector<Features>(gomoku::patternCount);
    std::array<Head, gomoku::Network::headCount> heads = {};
};

/// Calls `visit` with the same row of each head, for every row.
template <typename Visit, typename... Heads>
void forEachRow(Visit visit, Heads&... heads)
{
    const auto visitLayers = [&](auto& first, auto&... others) {
        for (std::size_t row = 0; row < first.rows.size(); ++row)
            visit(first.rows[row], others.rows[row]...);
        visit(first.biases, others.biases...);
    };
    visitLayers(heads.hidden...);
    visitLayers(heads.deep...);
    visit(heads.hiddenValue...);
    visit(heads.deepValue...);
    visitLayers(heads.policy...);
}

} // namespace banmen::training
