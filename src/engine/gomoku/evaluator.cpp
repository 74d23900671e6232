// Highway includes this file again for each set of instructions, each time with another
// HWY_NAMESPACE.

#include "engine/gomoku/evaluator.h"

#include "engine/gomoku/score.h"
#include "engine/vector_targets.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <tuple>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gomoku/evaluator.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace banmen::gomoku::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <int count>
using Numbers = Network::Numbers<count>;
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
HWY_INLINE int dot(const Numbers<count>& left, const Numbers<count>& right)
{
    int sum = 0;
    for (int index = 0; index < count; ++index)
        sum += left[index] * right[index];
    return sum;
}

/// The units tell what stands for 1 in the inputs and in the outputs. No output is below `least`.
template <int inputUnit, int outputUnit, int inputs, int outputs>
HWY_INLINE Numbers<outputs> outputsOf(const Network::Layer<inputs, outputs>& layer,
                                      const Numbers<inputs>& input, std::int16_t least)
{
    constexpr unsigned divisor = inputUnit * Network::weightUnit / outputUnit;
    constexpr int shift = std::countr_zero(divisor);
    static_assert(std::has_single_bit(divisor));

    alignas(64) std::array<std::int32_t, outputs> sums;
    for (int unit = 0; unit < outputs; ++unit)
        sums[unit] = layer.biases[unit] * inputUnit + int{divisor / 2};
#if HWY_TARGET == HWY_AVX2
    constexpr hn::Repartition<std::int32_t, decltype(shorts)> ints;
    constexpr int step = lanes / 2;
    std::array<hn::Vec<decltype(ints)>, outputs / step> parts;
    for (int unit = 0; unit < outputs; unit += step)
        parts[unit / step] = hn::Load(ints, &sums[unit]);
    // AVX2 adds both products of a pair to the first sum, and leaves the second alone.
    auto second = hn::Zero(ints);
#pragma GCC unroll 1
    for (int index = 0; index < inputs; index += 2) {
        std::int32_t both = 0;
        std::memcpy(&both, &input[index], sizeof both);
        const auto pair = hn::BitCast(shorts, hn::Set(ints, both));
        for (int unit = 0; unit < outputs; unit += step) {
            parts[unit / step] = hn::ReorderWidenMulAccumulate(
                ints, pair, hn::Load(shorts, &layer.rows[index / 2][2 * unit]), parts[unit / step],
                second);
        }
    }
    for (int unit = 0; unit < outputs; unit += step)
        hn::Store(parts[unit / step], ints, &sums[unit]);
#else
    for (int index = 0; index < inputs; index += 2) {
        const auto& row = layer.rows[index / 2];
        for (int unit = 0; unit < outputs; ++unit)
            sums[unit] += input[index] * row[2 * unit] + input[index + 1] * row[2 * unit + 1];
    }
#endif
    Numbers<outputs> output;
    for (int unit = 0; unit < outputs; ++unit) {
        output[unit] = static_cast<std::int16_t>(
            std::min(std::max(sums[unit] >> shift, int{least}), +INT16_MAX));
    }
    return output;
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
        const auto stones = m_board.stones();
        // Most positions are leaves, so the last stone is only looked at, not placed.
        follow(stones.first(std::max<std::size_t>(stones.size(), 1) - 1));
        return scoreOf(stones.empty() ? m_sums.back() : sumsWith<Change::None>(stones.back()),
                       m_board.toMove());
    }

    int scoreAfter(Point move) override
    {
        follow(m_board.stones());
        return scoreOf(sumsWith<Change::None>({move, m_board.toMove()}),
                       opponent(m_board.toMove()));
    }

    std::span<RatedMove> rate(const PointSet& moves, RatedMoves& room) override
    {
        follow(m_board.stones());
        const Color mover = m_board.toMove();
        const Network::Both policyWeights = outputsOf<Network::featureUnit, Network::weightUnit>(
            headOf(mover).policy, hiddenLayer(m_sums.back(), mover), -INT16_MAX);

        constexpr int divisor = Network::featureUnit * Network::weightUnit / logitUnit;
        std::size_t count = 0;
        for (const Point point : moves) {
            room[count++] = {point,
                             dot(activeFor(m_points[point], mover), policyWeights) / divisor};
        }
        return std::span(room).first(count);
    }

private:
    using Pair = ByColor<Features>;
    /// What becomes of a stone that the points are told of.
    enum class Change : std::int8_t { Removal = -1, None, Placement };

    [[nodiscard]] const Network::Head& headOf(Color mover) const
    {
        return m_network.heads[Network::headFor(m_board.variant().rule, mover)];
    }

    [[nodiscard]] static HWY_INLINE Network::Both activeFor(const Pair& pair, Color mover)
    {
        Network::Both both;
        for (int lane = 0; lane < Network::width; lane += lanes) {
            hn::Store(active(load(pair[mover], lane)), shorts, &both[lane]);
            hn::Store(active(load(pair[opponent(mover)], lane)), shorts,
                      &both[Network::width + lane]);
        }
        return both;
    }

    [[nodiscard]] Numbers<Network::hiddenWidth> hiddenLayer(const Pair& sums, Color mover) const
    {
        return outputsOf<Network::featureUnit * Network::sumDivisor, Network::featureUnit>(
            headOf(mover).hidden, activeFor(sums, mover), 0);
    }

    [[nodiscard]] int scoreOf(const Pair& sums, Color mover) const
    {
        const Network::Head& head = headOf(mover);
        const auto hidden = hiddenLayer(sums, mover);
        const auto deep =
            outputsOf<Network::featureUnit, Network::featureUnit>(head.deep, hidden, 0);
        constexpr int divisor = Network::featureUnit * Network::weightUnit / scoreUnit;
        return std::clamp((dot(hidden, head.hiddenValue) + dot(deep, head.deepValue)) / divisor,
                          -largestEstimate, largestEstimate);
    }

    void follow(std::span<const Stone> stones)
    {
        const auto shared = std::ranges::mismatch(m_stones, stones).in1 - m_stones.begin();
        for (; std::ssize(m_stones) > shared; m_stones.pop_back()) {
            std::ignore = sumsWith<Change::Removal>(m_stones.back());
            m_sums.pop_back();
        }
        for (const Stone stone : stones.subspan(m_stones.size())) {
            m_sums.push_back(sumsWith<Change::Placement>(stone));
            m_stones.push_back(stone);
        }
    }

    /// A bit for each of `neighbors`. Only empty points count: stones go in the order they came, so
    /// a taken point can be left as it is.
    [[nodiscard]] HWY_INLINE std::uint64_t emptyNeighbors(Point stone) const
    {
        std::uint64_t bits = 0;
#pragma GCC unroll 40
        for (std::size_t index = 0; index < neighbors.size(); ++index)
            bits |= static_cast<std::uint64_t>(m_isEmpty[stone + neighbors[index].offset]) << index;
        return bits;
    }

    /// What the active features of all empty points add up to with one more stone. After a removal
    /// it means nothing, and costs nothing.
    template <Change change>
    [[nodiscard]] HWY_INLINE Pair sumsWith(Stone stone)
    {
        constexpr int sign = change == Change::Removal ? -1 : 1;
        const Features* const rows = m_network.features.data();
        Patterns* const patterns = m_patterns.data();
        Pair* const points = m_points.data();
        ByColor<std::array<hn::Vec<decltype(shorts)>, Network::width / lanes>> sums;
        for (const Color color : bothColors) {
            for (int lane = 0; lane < Network::width; lane += lanes) {
                sums[color][lane / lanes] = load(m_sums.back()[color], lane)
                                            - active(load(points[stone.point][color], lane));
            }
        }
        for (std::uint64_t left = emptyNeighbors(stone.point); left != 0; left &= left - 1) {
            const Neighbor neighbor = neighbors[std::countr_zero(left)];
            const Point point = stone.point + neighbor.offset;
#pragma GCC unroll 2
            for (const Color color : bothColors) {
                const Pattern from = patterns[point][neighbor.view][color];
                const int to = from + sign * neighbor.growth(stone.color, color);
                if constexpr (change != Change::None)
                    patterns[point][neighbor.view][color] = static_cast<Pattern>(to);
                for (int lane = 0; lane < Network::width; lane += lanes) {
                    const auto before = load(points[point][color], lane);
                    const auto after = before - load(rows[from], lane) + load(rows[to], lane);
                    sums[color][lane / lanes] += active(after) - active(before);
                    if constexpr (change != Change::None)
                        hn::Store(after, shorts, &points[point][color][lane]);
                }
            }
        }
        m_isEmpty[stone.point] = change != Change::Placement;

        Pair result;
        for (const Color color : bothColors) {
            for (int lane = 0; lane < Network::width; lane += lanes)
                hn::Store(sums[color][lane / lanes], shorts, &result[color][lane]);
        }
        return result;
    }

    const Network& m_network;
    const ThreatBoard& m_board;
    std::vector<Stone> m_stones; ///< Those that the rest describes.
    std::array<bool, gridSize> m_isEmpty{};
    std::vector<Patterns> m_patterns;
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
