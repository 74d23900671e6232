// Highway includes this file again for each set of instructions, each time with another
// HWY_NAMESPACE.

#include "engine/gomoku/evaluator.h"

#include "engine/gomoku/score.h"
#include "engine/vector_targets.h"

#include <algorithm>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gomoku/evaluator.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace banmen::gomoku::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Features = Network::Features;
constexpr hn::CappedTag<std::int16_t, Network::width> shorts;
constexpr int lanes = hn::MaxLanes(shorts);

auto load(const Features& features, int lane)
{
    return hn::Load(shorts, &features[lane]);
}

template <typename Vector>
Vector active(Vector features)
{
    return hn::Max(features, hn::Zero(shorts));
}

/// Compilers turn this loop into the processor's multiply-and-add of pairs.
template <int count>
HWY_INLINE int dot(const Network::Numbers<count>& left, const Network::Numbers<count>& right)
{
    int sum = 0;
    for (int index = 0; index < count; ++index)
        sum += left[index] * right[index];
    return sum;
}

std::int16_t narrowed(int number)
{
    return static_cast<std::int16_t>(std::clamp(number, -INT16_MAX, +INT16_MAX));
}

class VectorEvaluator final : public Evaluator {
public:
    VectorEvaluator(const Network& network, const ThreatBoard& board)
        : m_network(network),
          m_board(board),
          m_patterns(patternsOnEmptyBoard(board.variant().size)),
          m_points(gridSize),
          m_sums(1)
    {
        for (const Square square : Board(board.variant().size).squares()) {
            m_isEmpty[pointOf(square)] = true;
            for (const Color color : bothColors)
                m_points[pointOf(square)][color].fill(-Network::threshold);
        }
    }

    int score() override
    {
        // Most positions are leaves, so the last stone is only looked at, not placed.
        const auto stones = m_board.stones();
        follow(stones.first(std::max<std::size_t>(stones.size(), 1) - 1));
        const Network::Hidden hidden =
            hiddenLayer(stones.empty() ? m_sums.back() : sumsWith(stones.back()));
        constexpr int divisor = Network::featureUnit * Network::weightUnit / scoreUnit;
        return std::clamp(dot(hidden, head().value) / divisor, -largestEstimate, largestEstimate);
    }

    std::span<RatedMove> rate(const PointSet& moves, RatedMoves& room) override
    {
        follow(m_board.stones());
        const Network::Hidden hidden = hiddenLayer(m_sums.back());
        const Network::Head& weights = head();
        Network::Both policyWeights;
        for (std::size_t feature = 0; feature < policyWeights.size(); ++feature) {
            policyWeights[feature] =
                narrowed(weights.policyBias[feature]
                         + dot(hidden, weights.policy[feature]) / Network::featureUnit);
        }

        constexpr int divisor = Network::featureUnit * Network::weightUnit / logitUnit;
        std::size_t count = 0;
        for (const Point point : moves)
            room[count++] = {point, dot(activeForMover(m_points[point]), policyWeights) / divisor};
        return std::span(room).first(count);
    }

private:
    using Pair = ByColor<Features>;

    [[nodiscard]] const Network::Head& head() const
    {
        return m_network.heads[Network::headFor(m_board.variant().rule, m_board.toMove())];
    }

    [[nodiscard]] HWY_INLINE Network::Both activeForMover(const Pair& pair) const
    {
        Network::Both both;
        const Color mover = m_board.toMove();
        for (int lane = 0; lane < Network::width; lane += lanes) {
            hn::Store(active(load(pair[mover], lane)), shorts, &both[lane]);
            hn::Store(active(load(pair[opponent(mover)], lane)), shorts,
                      &both[Network::width + lane]);
        }
        return both;
    }

    [[nodiscard]] Network::Hidden hiddenLayer(const Pair& sums) const
    {
        const Network::Both inputs = activeForMover(sums);
        const Network::Head& weights = head();
        Network::Hidden hidden;
        for (int unit = 0; unit < Network::hiddenWidth; ++unit) {
            const int sum = dot(inputs, weights.hidden[unit]) / Network::sumDivisor
                            + weights.hiddenBias[unit] * Network::featureUnit;
            hidden[unit] = narrowed(std::max(0, sum) / Network::weightUnit);
        }
        return hidden;
    }

    void follow(std::span<const Stone> stones)
    {
        const auto shared = std::ranges::mismatch(m_stones, stones).in1 - m_stones.begin();
        for (; std::ssize(m_stones) > shared; m_stones.pop_back()) {
            m_sums.pop_back();
            shift(m_stones.back(), -1);
        }
        for (const Stone stone : stones.subspan(m_stones.size())) {
            m_sums.push_back(sumsWith(stone));
            shift(stone, 1);
            m_stones.push_back(stone);
        }
    }

    /// A bit for each of `lineNeighbors`. Only empty points count: stones go in the order they
    /// came, so a taken point can be left as it is.
    [[nodiscard]] HWY_INLINE std::uint32_t emptyNeighbors(Point stone) const
    {
        std::uint32_t bits = 0;
#pragma GCC unroll 32
        for (std::size_t index = 0; index < lineNeighbors.size(); ++index)
            bits |= static_cast<std::uint32_t>(m_isEmpty[stone + lineNeighbors[index].offset])
                    << index;
        return bits;
    }

    /// What the active features of all empty points would add up to with one more stone.
    [[nodiscard]] Pair sumsWith(Stone stone) const
    {
        const std::uint32_t empty = emptyNeighbors(stone.point);
        const Features* const rows = m_network.features.data();
        Pair sums;
        for (const Color color : bothColors) {
            std::array<hn::Vec<decltype(shorts)>, Network::width / lanes> sum;
            for (int lane = 0; lane < Network::width; lane += lanes) {
                sum[lane / lanes] = load(m_sums.back()[color], lane)
                                    - active(load(m_points[stone.point][color], lane));
            }
            for (std::uint32_t left = empty; left != 0; left &= left - 1) {
                const Neighbor& neighbor = lineNeighbors[std::countr_zero(left)];
                const Point point = stone.point + neighbor.offset;
                const Features* const from = rows + m_patterns[point][neighbor.line][color];
                const Features* const to = from + neighbor.growth(stone.color, color);
                for (int lane = 0; lane < Network::width; lane += lanes) {
                    const auto before = load(m_points[point][color], lane);
                    const auto after = before - load(*from, lane) + load(*to, lane);
                    sum[lane / lanes] += active(after) - active(before);
                }
            }
            for (int lane = 0; lane < Network::width; lane += lanes)
                hn::Store(sum[lane / lanes], shorts, &sums[color][lane]);
        }
        return sums;
    }

    /// Tells the points that a stone came (sign 1) or went (sign -1).
    void shift(Stone stone, int sign)
    {
        const Features* const rows = m_network.features.data();
        LinePatterns* const patterns = m_patterns.data();
        Pair* const points = m_points.data();
        for (std::uint32_t left = emptyNeighbors(stone.point); left != 0; left &= left - 1) {
            const Neighbor neighbor = lineNeighbors[std::countr_zero(left)];
            const Point point = stone.point + neighbor.offset;
            for (const Color color : bothColors) {
                const LinePattern from = patterns[point][neighbor.line][color];
                const auto to =
                    static_cast<LinePattern>(from + sign * neighbor.growth(stone.color, color));
                patterns[point][neighbor.line][color] = to;
                Features& features = points[point][color];
                for (int lane = 0; lane < Network::width; lane += lanes) {
                    hn::Store(load(features, lane) - load(rows[from], lane) + load(rows[to], lane),
                              shorts, &features[lane]);
                }
            }
        }
        m_isEmpty[stone.point] = sign < 0;
    }

    const Network& m_network;
    const ThreatBoard& m_board;
    std::vector<Stone> m_stones; ///< Those that the rest describes.
    std::array<bool, gridSize> m_isEmpty{};
    std::vector<LinePatterns> m_patterns;
    std::vector<Pair> m_points; ///< Less the threshold.
    std::vector<Pair> m_sums;   ///< For the empty board, and after each stone.
};

} // namespace
} // namespace banmen::gomoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace banmen::gomoku {

std::unique_ptr<Evaluator> Evaluator::make(const Network& network, const ThreatBoard& board,
                                           [[maybe_unused]] Instructions instructions)
{
#if HWY_TARGETS & HWY_AVX2
    if (instructions == Instructions::Avx2)
        return std::make_unique<N_AVX2::VectorEvaluator>(network, board);
#endif
    return std::make_unique<HWY_NAMESPACE::VectorEvaluator>(network, board);
}

} // namespace banmen::gomoku
#endif
