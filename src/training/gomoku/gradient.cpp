#include "training/gomoku/gradient.h"

#include <cmath>

// Without fused multiply-adds, and with sums in a fixed order, both builds give the same numbers.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define BANMEN_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define BANMEN_ALSO_FOR_AVX2
#endif

namespace banmen::training {

using namespace gomoku;

namespace {

constexpr int width = RealNetwork::width;
constexpr float threshold = float{Network::threshold} / Network::featureUnit;

template <int count>
float dot(const Reals<count>& left, const Reals<count>& right)
{
    constexpr int lanes = 8;
    std::array<float, lanes> sums{};
    for (int start = 0; start < count; start += lanes) {
#pragma GCC unroll 1
        for (int lane = 0; lane < lanes; ++lane)
            sums[lane] += left[start + lane] * right[start + lane];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6]))
           + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/// Takes one lesson after another forwards through the network, and its error backwards.
class Propagation {
public:
    Propagation(const RealNetwork& network, RealNetwork& slope)
        : m_network(network), m_slope(slope), m_spots(std::size_t{maxBoardSize} * maxBoardSize)
    {
    }

    void learn(const Lesson& lesson, Loss& loss)
    {
        const Color mover = bothColors[lesson.stones % 2];
        const std::size_t headNumber = Network::headFor(lesson.game->variant.rule, mover);
        const RealNetwork::Head& head = m_network.heads[headNumber];
        RealNetwork::Head& headSlope = m_slope.heads[headNumber];

        const std::span<Spot> spots = spotsOf(lesson, mover);
        RealNetwork::Both sums{};
        for (Spot& spot : spots) {
            activate(spot);
            sums.add(spot.active, 1.0F / Network::sumDivisor);
        }
        RealNetwork::Hidden hidden;
        for (int unit = 0; unit < RealNetwork::hiddenWidth; ++unit)
            hidden[unit] = std::max(0.0F, dot(sums, head.hidden[unit]) + head.hiddenBias[unit]);
        RealNetwork::Both taste;
        for (int feature = 0; feature < 2 * width; ++feature)
            taste[feature] = dot(hidden, head.taste[feature]) + head.tasteBias[feature];

        const float odds = dot(hidden, head.value);
        loss.chance += std::log1p(std::exp(odds)) - lesson.chance * odds;
        const float chanceError = 1 / (1 + std::exp(-odds)) - lesson.chance;
        const RealNetwork::Both tasteError = judgeMoves(spots, taste, lesson, loss);

        RealNetwork::Hidden hiddenError{};
        hiddenError.add(head.value, chanceError);
        headSlope.value.add(hidden, chanceError);
        headSlope.tasteBias.add(tasteError);
        for (int feature = 0; feature < 2 * width; ++feature) {
            hiddenError.add(head.taste[feature], tasteError[feature]);
            headSlope.taste[feature].add(hidden, tasteError[feature]);
        }
        RealNetwork::Both activeError{};
        for (int unit = 0; unit < RealNetwork::hiddenWidth; ++unit) {
            if (hidden[unit] > 0) {
                activeError.add(head.hidden[unit], hiddenError[unit] / Network::sumDivisor);
                headSlope.hidden[unit].add(sums, hiddenError[unit]);
                headSlope.hiddenBias[unit] += hiddenError[unit];
            }
        }
        for (const Spot& spot : spots)
            blame(spot, activeError, taste);
    }

private:
    /// An empty point that sees a stone or may be played.
    struct Spot {
        RealNetwork::Both active;
        /// The mover's, then the other's.
        std::array<std::array<Sight, lineCount>, 2> sights;
        Point point;
        float moveError;
    };

    std::span<Spot> spotsOf(const Lesson& lesson, Color mover)
    {
        const int size = lesson.game->variant.size;
        if (m_emptyBoards[size].empty())
            m_emptyBoards[size] = sightsOnEmptyBoard(size);
        m_sights = m_emptyBoards[size];

        std::array<bool, gridSize> counts{};
        for (int ply = 0; ply < lesson.stones; ++ply) {
            for (const Witness& witness : witnesses) {
                const Point point = lesson.game->turns[ply].played + witness.offset;
                for (const Color color : bothColors) {
                    Sight& sight = m_sights[point][witness.line][color];
                    sight = static_cast<Sight>(sight + witness.growth(bothColors[ply % 2], color));
                }
                counts[point] = true;
            }
        }
        for (const Point point : lesson.moves)
            counts[point] = true;
        for (int ply = 0; ply < lesson.stones; ++ply)
            counts[lesson.game->turns[ply].played] = false;

        std::size_t count = 0;
        for (int square = 0; square < size * size; ++square) {
            const Point point = pointOf({square % size, square / size});
            if (!counts[point])
                continue;
            Spot& spot = m_spots[count++];
            spot.point = point;
            spot.moveError = 0;
            for (int line = 0; line < lineCount; ++line) {
                spot.sights[0][line] = m_sights[point][line][mover];
                spot.sights[1][line] = m_sights[point][line][opponent(mover)];
            }
        }
        return std::span(m_spots).first(count);
    }

    void activate(Spot& spot) const
    {
        for (int side = 0; side < 2; ++side) {
            RealNetwork::Features sum;
            sum.fill(-threshold);
            for (const Sight sight : spot.sights[side])
                sum.add(m_network.features[sight]);
#pragma GCC unroll 1
            for (int feature = 0; feature < width; ++feature)
                spot.active[side * width + feature] = sum[feature] > 0 ? sum[feature] : 0;
        }
    }

    /// Sets each move's error, and returns the error of the taste.
    static RealNetwork::Both judgeMoves(std::span<Spot> spots, const RealNetwork::Both& taste,
                                        const Lesson& lesson, Loss& loss)
    {
        constexpr float mostPromise = 60;
        float total = 0;
        for (Spot& spot : spots) {
            if (lesson.moves.has(spot.point)) {
                spot.moveError =
                    std::exp(std::clamp(dot(spot.active, taste), -mostPromise, mostPromise));
                total += spot.moveError;
            }
        }
        RealNetwork::Both tasteError{};
        for (Spot& spot : spots) {
            if (spot.moveError == 0)
                continue;
            const float likelihood = spot.moveError / total;
            const bool isBest = spot.point == lesson.game->turns[lesson.stones].best;
            if (isBest)
                loss.move -= std::log(likelihood);
            spot.moveError = Loss::moveWeight * (likelihood - (isBest ? 1.0F : 0.0F));
            tasteError.add(spot.active, spot.moveError);
        }
        return tasteError;
    }

    void blame(const Spot& spot, const RealNetwork::Both& activeError,
               const RealNetwork::Both& taste)
    {
        RealNetwork::Both error = activeError;
        error.add(taste, spot.moveError);
        for (int side = 0; side < 2; ++side) {
            RealNetwork::Features share;
#pragma GCC unroll 1
            for (int feature = 0; feature < width; ++feature) {
                const float whole = error[side * width + feature];
                share[feature] = spot.active[side * width + feature] > 0 ? whole : 0;
            }
            for (const Sight sight : spot.sights[side])
                m_slope.features[sight].add(share);
        }
    }

    const RealNetwork& m_network;
    RealNetwork& m_slope;
    std::array<std::vector<Sights>, maxBoardSize + 1> m_emptyBoards;
    std::vector<Sights> m_sights;
    std::vector<Spot> m_spots;
};

} // namespace

BANMEN_ALSO_FOR_AVX2 Loss addSlope(const RealNetwork& network, std::span<const Lesson> lessons,
                                   RealNetwork& slope)
{
    Propagation propagation(network, slope);
    Loss loss;
    for (const Lesson& lesson : lessons)
        propagation.learn(lesson, loss);
    return loss;
}

} // namespace banmen::training
