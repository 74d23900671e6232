#pragma once

#include "engine/gomoku/pattern.h"
#include "rules/variant.h"

#include <cstdint>
#include <span>

namespace banmen::gomoku {

/// The weights that judge positions and moves. docs/engines.md describes the layers.
///
/// They are whole numbers, so that every processor plays the same moves.
struct Network {
    /// Features of a point, for one colour.
    static constexpr int width = 32;
    static constexpr int hiddenWidth = 64;
    static constexpr int deepWidth = 32;

    /// What stands for 1 in a feature, and in a weight of a head.
    static constexpr int featureUnit = 128;
    static constexpr int weightUnit = 1024;
    /// A feature counts as far as it exceeds this. The patterns of a point that sees no stone
    /// add up to zero, so the board's size changes nothing by itself.
    static constexpr int threshold = featureUnit / 4;
    /// The hidden layer takes the sums over the board, divided by this.
    static constexpr int sumDivisor = 8;

    template <int count>
    struct alignas(64) Numbers : std::array<std::int16_t, count> {
    };
    using Features = Numbers<width>;
    /// The features for the side to move, then for the other.
    using Both = Numbers<2 * width>;

    template <int inputs, int outputs>
    struct Layer {
        /// A row has the weights of two inputs in turns, as processors multiply and add them.
        std::array<Numbers<2 * outputs>, inputs / 2> rows;
        Numbers<outputs> biases;
    };

    /// Training has the same in real numbers.
    template <template <int> class Row, template <int, int> class Weights>
    struct HeadOf {
        Weights<2 * width, hiddenWidth> hidden;
        Weights<hiddenWidth, deepWidth> deep;
        /// What each unit of those two adds to the log-odds of winning.
        Row<hiddenWidth> hiddenValue;
        Row<deepWidth> deepValue;
        /// Turns the hidden layer into the policy weights: what each feature of a point adds to the
        /// logit of a move there.
        Weights<hiddenWidth, 2 * width> policy;
    };
    using Head = HeadOf<Numbers, Layer>;

    /// Renju's colours play different games, and have a head each.
    static constexpr std::size_t headCount = 3;
    [[nodiscard]] static std::size_t headFor(Rule rule, Color toMove)
    {
        return rule == Rule::Renju ? 1 + static_cast<std::size_t>(toMove) : 0;
    }

    /// Decoded on first use.
    [[nodiscard]] static const Network& builtIn();
    [[nodiscard]] static std::optional<Network> decode(std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::vector<std::uint8_t> encoded() const;

    /// For each pattern. Twins have the same.
    std::vector<Features> features = std::vector<Features>(patternCount);
    std::vector<Head> heads = std::vector<Head>(headCount);
};

} // namespace banmen::gomoku
