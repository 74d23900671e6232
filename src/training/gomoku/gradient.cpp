#include "training/gomoku/gradient.h"

#include <algorithm>
#include <cmath>

namespace banmen::training {

using namespace gomoku;

namespace {

constexpr int width = RealNetwork::width;
constexpr float threshold = float{Network::threshold} / Network::featureUnit;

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
        RealNetwork::Hidden hidden;
        for (int unit = 0; unit < RealNetwork::hiddenWidth; ++unit)
            hidden[unit] = std::max(0.0F, dot(sums, head.hidden[unit]) + head.hiddenBias[unit]);
        RealNetwork::Both policyWeights;
        for (int feature = 0; feature < 2 * width; ++feature)
            policyWeights[feature] = dot(hidden, head.policy[feature]) + head.policyBias[feature];

        const float odds = dot(hidden, head.value);
        loss.chance += std::log1p(std::exp(odds)) - sample.chance * odds;
        const float chanceError = 1 / (1 + std::exp(-odds)) - sample.chance;
        const RealNetwork::Both policyError = judgeMoves(spots, policyWeights, sample, loss);

        RealNetwork::Hidden hiddenError{};
        hiddenError.add(head.value, chanceError);
        headGradient.value.add(hidden, chanceError);
        headGradient.policyBias.add(policyError);
        for (int feature = 0; feature < 2 * width; ++feature) {
            hiddenError.add(head.policy[feature], policyError[feature]);
            headGradient.policy[feature].add(hidden, policyError[feature]);
        }
        RealNetwork::Both activeError{};
        for (int unit = 0; unit < RealNetwork::hiddenWidth; ++unit) {
            if (hidden[unit] > 0) {
                activeError.add(head.hidden[unit], hiddenError[unit] / Network::sumDivisor);
                headGradient.hidden[unit].add(sums, hiddenError[unit]);
                headGradient.hiddenBias[unit] += hiddenError[unit];
            }
        }
        for (const Spot& spot : spots)
            backpropagate(spot, activeError, policyWeights);
    }

private:
    /// An empty point that sees a stone or may be played.
    struct Spot {
        RealNetwork::Both active;
        /// The mover's, then the other's.
        std::array<std::array<LinePattern, lineCount>, 2> patterns;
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
            for (const Neighbor& neighbor : lineNeighbors) {
                const Point point = sample.game->turns[ply].played + neighbor.offset;
                for (const Color color : bothColors) {
                    LinePattern& pattern = m_patterns[point][neighbor.line][color];
                    pattern = static_cast<LinePattern>(
                        pattern + neighbor.growth(bothColors[ply % 2], color));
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
            for (int line = 0; line < lineCount; ++line) {
                spot.patterns[0][line] = m_patterns[point][line][mover];
                spot.patterns[1][line] = m_patterns[point][line][opponent(mover)];
            }
        }
        return std::span(m_spots).first(count);
    }

    void activate(Spot& spot) const
    {
        for (int side = 0; side < 2; ++side) {
            RealNetwork::Features sum;
            sum.fill(-threshold);
            for (const LinePattern pattern : spot.patterns[side])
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
            for (const LinePattern pattern : spot.patterns[side])
                m_gradient.features[pattern].add(share);
        }
    }

    const RealNetwork& m_network;
    RealNetwork& m_gradient;
    std::array<std::vector<LinePatterns>, maxBoardSize + 1> m_emptyBoards;
    std::vector<LinePatterns> m_patterns;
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
