#include "training/gomoku/gradient.h"

#include <algorithm>
#include <cmath>

namespace banmen::training {

using namespace gomoku;

namespace {

constexpr int width = RealNetwork::width;
constexpr float threshold = float{Network::threshold} / Network::featureUnit;

/// `values` where `gate` is positive, and zero elsewhere.
template <int count>
Reals<count> where(const Reals<count>& gate, const Reals<count>& values)
{
    Reals<count> kept;
#pragma GCC unroll 1
    for (int index = 0; index < count; ++index) {
        const float value = values[index];
        kept[index] = gate[index] > 0 ? value : 0;
    }
    return kept;
}

template <int count>
Reals<count> activeIn(const Reals<count>& values)
{
    return where(values, values);
}

template <int inputs, int outputs>
Reals<outputs> forward(const RealNetwork::Layer<inputs, outputs>& layer, const Reals<inputs>& input)
{
    Reals<outputs> output = layer.biases;
    for (int index = 0; index < inputs; ++index) {
        if (input[index] > 0)
            output.add(layer.rows[index], input[index]);
    }
    return output;
}

/// Adds to the layer's gradient, and returns the error of its active inputs.
template <int inputs, int outputs>
Reals<inputs> backward(const RealNetwork::Layer<inputs, outputs>& layer,
                       RealNetwork::Layer<inputs, outputs>& gradient, const Reals<inputs>& input,
                       const Reals<outputs>& error)
{
    Reals<inputs> inputError{};
    gradient.biases.add(error);
    for (int index = 0; index < inputs; ++index) {
        if (input[index] > 0) {
            gradient.rows[index].add(error, input[index]);
            inputError[index] = dot(layer.rows[index], error);
        }
    }
    return inputError;
}

/// Takes one sample after another forwards through the network, and its error backwards.
class Propagation {
public:
    Propagation(const RealNetwork& network, RealNetwork& gradient)
        : m_network(network),
          m_gradient(gradient),
          m_spots(std::size_t{maxBoardSize} * maxBoardSize)
    {
    }

    void learn(const GomokuSample& sample, Loss& loss)
    {
        const Color mover = bothColors[sample.stones % 2];
        const std::size_t headNumber = Network::headFor(sample.game->variant.rule, mover);
        const RealNetwork::Head& head = m_network.heads[headNumber];
        RealNetwork::Head& headGradient = m_gradient.heads[headNumber];

        const std::span<Spot> spots = spotsOf(sample, mover);
        RealNetwork::Both sums{};
        for (Spot& spot : spots) {
            activate(spot);
            sums.add(spot.active, 1.0F / Network::sumDivisor);
        }
        const auto hidden = activeIn(forward(head.hidden, sums));
        const auto deep = activeIn(forward(head.deep, hidden));
        const RealNetwork::Both policyWeights = forward(head.policy, hidden);

        const float odds = dot(hidden, head.hiddenValue) + dot(deep, head.deepValue);
        loss.chance += std::log1p(std::exp(odds)) - sample.chance * odds;
        const float chanceError = 1 / (1 + std::exp(-odds)) - sample.chance;
        const RealNetwork::Both policyError = judgeMoves(spots, policyWeights, sample, loss);

        headGradient.hiddenValue.add(hidden, chanceError);
        headGradient.deepValue.add(deep, chanceError);
        Reals<RealNetwork::deepWidth> deepError{};
        deepError.add(head.deepValue, chanceError);
        auto hiddenError = backward(head.deep, headGradient.deep, hidden, where(deep, deepError));
        hiddenError.add(backward(head.policy, headGradient.policy, hidden, policyError));
        hiddenError.add(head.hiddenValue, chanceError);
        RealNetwork::Both activeError{};
        activeError.add(
            backward(head.hidden, headGradient.hidden, sums, where(hidden, hiddenError)),
            1.0F / Network::sumDivisor);
        for (const Spot& spot : spots)
            backpropagate(spot, activeError, policyWeights);
    }

private:
    /// An empty point that sees a stone or may be played.
    struct Spot {
        RealNetwork::Both active;
        /// The mover's, then the other's.
        std::array<std::array<Pattern, viewCount>, 2> patterns;
        Point point;
        float moveError;
    };

    std::span<Spot> spotsOf(const GomokuSample& sample, Color mover)
    {
        const int size = sample.game->variant.size;
        if (m_emptyBoards[size].empty())
            m_emptyBoards[size] = patternsOnEmptyBoard(size);
        m_patterns = m_emptyBoards[size];

        std::array<bool, gridSize> counts{};
        for (int ply = 0; ply < sample.stones; ++ply) {
            const Stone stone{sample.game->turns[ply].played, bothColors[ply % 2]};
#pragma GCC unroll 40
            for (const Neighbor& neighbor : neighbors) {
                const Point point = stone.point + neighbor.offset;
                for (const Color color : bothColors) {
                    Pattern& pattern = m_patterns[point][neighbor.view][color];
                    pattern = static_cast<Pattern>(pattern + neighbor.growth(stone.color, color));
                }
                counts[point] = true;
            }
        }
        for (const Point point : sample.moves)
            counts[point] = true;
        for (int ply = 0; ply < sample.stones; ++ply)
            counts[sample.game->turns[ply].played] = false;

        std::size_t count = 0;
        for (int square = 0; square < size * size; ++square) {
            const Point point = pointOf({square % size, square / size});
            if (!counts[point])
                continue;
            Spot& spot = m_spots[count++];
            spot.point = point;
            spot.moveError = 0;
            for (int view = 0; view < viewCount; ++view) {
                spot.patterns[0][view] = m_patterns[point][view][mover];
                spot.patterns[1][view] = m_patterns[point][view][opponent(mover)];
            }
        }
        return std::span(m_spots).first(count);
    }

    void activate(Spot& spot) const
    {
        for (int side = 0; side < 2; ++side) {
            RealNetwork::Features sum;
            sum.fill(-threshold);
#pragma GCC unroll 5
            for (const Pattern pattern : spot.patterns[side])
                sum.add(m_network.features[pattern]);
#pragma GCC unroll 1
            for (int feature = 0; feature < width; ++feature)
                spot.active[side * width + feature] = sum[feature] > 0 ? sum[feature] : 0;
        }
    }

    /// Sets each move's error, and returns the error of the policy weights.
    static RealNetwork::Both judgeMoves(std::span<Spot> spots,
                                        const RealNetwork::Both& policyWeights,
                                        const GomokuSample& sample, Loss& loss)
    {
        constexpr float maxLogit = 60;
        float total = 0;
        for (Spot& spot : spots) {
            if (sample.moves.has(spot.point)) {
                spot.moveError =
                    std::exp(std::clamp(dot(spot.active, policyWeights), -maxLogit, maxLogit));
                total += spot.moveError;
            }
        }
        RealNetwork::Both policyError{};
        for (Spot& spot : spots) {
            if (spot.moveError == 0)
                continue;
            const float likelihood = spot.moveError / total;
            const bool isBest = spot.point == sample.game->turns[sample.stones].best;
            if (isBest)
                loss.move -= std::log(likelihood);
            spot.moveError = Loss::moveWeight * (likelihood - (isBest ? 1.0F : 0.0F));
            policyError.add(spot.active, spot.moveError);
        }
        return policyError;
    }

    void backpropagate(const Spot& spot, const RealNetwork::Both& activeError,
                       const RealNetwork::Both& policyWeights)
    {
        RealNetwork::Both error = activeError;
        error.add(policyWeights, spot.moveError);
        for (int side = 0; side < 2; ++side) {
            RealNetwork::Features share;
#pragma GCC unroll 1
            for (int feature = 0; feature < width; ++feature) {
                const float whole = error[side * width + feature];
                share[feature] = spot.active[side * width + feature] > 0 ? whole : 0;
            }
#pragma GCC unroll 5
            for (const Pattern pattern : spot.patterns[side])
                m_gradient.features[pattern].add(share);
        }
    }

    const RealNetwork& m_network;
    RealNetwork& m_gradient;
    std::array<std::vector<Patterns>, maxBoardSize + 1> m_emptyBoards;
    std::vector<Patterns> m_patterns;
    std::vector<Spot> m_spots;
};

} // namespace

BANMEN_ALSO_FOR_AVX2 Loss addGradient(const RealNetwork& network,
                                      std::span<const GomokuSample> samples, RealNetwork& gradient)
{
    Propagation propagation(network, gradient);
    Loss loss;
    for (const GomokuSample& sample : samples)
        propagation.learn(sample, loss);
    return loss;
}

} // namespace banmen::training
