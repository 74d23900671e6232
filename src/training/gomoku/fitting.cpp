#include "training/gomoku/fitting.h"

#include "training/gomoku/gradient.h"
#include "training/gomoku/traits.h"

#include <cmath>

namespace banmen::training {

using namespace gomoku;

namespace {

/// A batch has a fixed number of parts, so that the number of threads changes no sum.
constexpr int partCount = 2;
constexpr std::size_t batchSize = 1024;

/// A value for each weight that is fitted.
struct Parameters {
    explicit Parameters(int traitCount) : traits(traitCount) {}

    std::vector<RealNetwork::Features> traits;
    /// What all heads have in common, and how each differs from that.
    RealNetwork::Head common{};
    std::array<RealNetwork::Head, Network::headCount> heads{};
};

/// Adam, with weight decay.
struct Step {
    float rate = 0;
    float decay = 0;

    template <int count>
    void operator()(Reals<count>& weights, Reals<count>& slope, Reals<count>& mean,
                    Reals<count>& square) const
    {
        for (int index = 0; index < count; ++index) {
            // The tiny terms keep unused weights' averages from the slow denormal numbers.
            mean[index] += 0.1F * (slope[index] + 1e-12F - mean[index]);
            square[index] += 0.004F * (slope[index] * slope[index] + 1e-12F - square[index]);
            weights[index] -=
                rate * (mean[index] / (std::sqrt(square[index]) + 0.01F) + decay * weights[index]);
            slope[index] = 0;
        }
    }
};

template <int count>
void roundInto(Network::Numbers<count>& numbers, const Reals<count>& reals, int unit)
{
    for (int index = 0; index < count; ++index) {
        numbers[index] = static_cast<std::int16_t>(std::clamp<long>(
            std::lround(reals[index] * static_cast<float>(unit)), -INT16_MAX, INT16_MAX));
    }
}

class Fitter {
public:
    explicit Fitter(Random& random) : m_slopes(partCount)
    {
        const auto scatter = [&](auto& row, float most) {
            for (float& weight : row)
                weight = most * static_cast<float>(random.below(2001) - 1000) / 1000;
        };
        for (const auto& [sight, traits] : m_traits.entries) {
            for (const int prospects : {traits[1], traits[3]})
                scatter(m_weights.traits[prospects], 0.2F);
        }
        forEachRow([&](auto& row) { scatter(row, 0.1F); }, m_weights.common);
        compose();
    }

    Loss learn(std::span<const Lesson> batch, float rate, const Workshop& workshop)
    {
        std::array<Loss, partCount> losses;
        workshop.forEach(partCount, [&](int part) {
            const std::size_t start = batch.size() * part / partCount;
            const std::size_t end = batch.size() * (part + 1) / partCount;
            losses[part] = addSlope(m_network, batch.subspan(start, end - start), m_slopes[part]);
        });
        Loss total;
        for (int part = 0; part < partCount; ++part) {
            gather(m_slopes[part]);
            total = {total.chance + losses[part].chance, total.move + losses[part].move};
        }
        descend(rate);
        compose();
        return total;
    }

    [[nodiscard]] Network rounded() const
    {
        Network network;
        for (int sight = 0; sight < sightCount; ++sight)
            roundInto(network.features[sight], m_network.features[sight], Network::featureUnit);
        for (std::size_t head = 0; head < Network::headCount; ++head) {
            forEachRow(
                [](auto& numbers, auto& reals) { roundInto(numbers, reals, Network::weightUnit); },
                network.heads[head], m_network.heads[head]);
        }
        return network;
    }

private:
    void compose()
    {
        for (const auto& [sight, traits] : m_traits.entries) {
            RealNetwork::Features sum{};
            for (const int trait : traits)
                sum.add(m_weights.traits[trait]);
            m_network.features[sight] = m_network.features[mirrored(sight)] = sum;
        }
        m_network.heads = m_weights.heads;
        for (RealNetwork::Head& head : m_network.heads)
            forEachRow([](auto& row, auto& common) { row.add(common); }, head, m_weights.common);
    }

    /// The reverse of compose(). It leaves zero in what it reads.
    void gather(RealNetwork& slope)
    {
        for (const auto& [sight, traits] : m_traits.entries) {
            RealNetwork::Features sum = std::exchange(slope.features[sight], {});
            sum.add(std::exchange(slope.features[mirrored(sight)], {}));
            for (const int trait : traits)
                m_slope.traits[trait].add(sum);
        }
        for (std::size_t head = 0; head < Network::headCount; ++head) {
            forEachRow(
                [](auto& row, auto& own, auto& common) {
                    own.add(row);
                    common.add(std::exchange(row, {}));
                },
                slope.heads[head], m_slope.heads[head], m_slope.common);
        }
    }

    void descend(float rate)
    {
        // What only one sight or one head has must earn its place.
        const Step shared{rate, 0.02F};
        const Step own{rate * 0.3F, 1};
        for (int trait = 0; trait < m_traits.traitCount; ++trait) {
            (trait < m_traits.sharedCount ? shared
                                          : own)(m_weights.traits[trait], m_slope.traits[trait],
                                                 m_mean.traits[trait], m_square.traits[trait]);
        }
        forEachRow(shared, m_weights.common, m_slope.common, m_mean.common, m_square.common);
        for (std::size_t head = 0; head < Network::headCount; ++head) {
            forEachRow(own, m_weights.heads[head], m_slope.heads[head], m_mean.heads[head],
                       m_square.heads[head]);
        }
    }

    SightTraits m_traits;
    Parameters m_weights{m_traits.traitCount};
    Parameters m_slope{m_traits.traitCount};
    Parameters m_mean{m_traits.traitCount};
    Parameters m_square{m_traits.traitCount};
    RealNetwork m_network;
    std::vector<RealNetwork> m_slopes;
};

} // namespace

Network fitNetwork(std::vector<Lesson> lessons, int epochs, Random random, const Workshop& workshop)
{
    constexpr double fastestRate = 0.01;
    const auto fitter = std::make_unique<Fitter>(random);
    const auto count = static_cast<double>(lessons.size());
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(std::span(lessons));
        Loss total;
        for (std::size_t start = 0; start < lessons.size(); start += batchSize) {
            // The rate rises quickly, and then falls evenly to nothing.
            const double done = (epoch + static_cast<double>(start) / count) / epochs;
            const auto rate =
                static_cast<float>(fastestRate * std::min(1 - done, 0.05 + 20 * done));
            const Loss loss = fitter->learn(
                std::span(lessons).subspan(start, std::min(batchSize, lessons.size() - start)),
                rate, workshop);
            total = {total.chance + loss.chance, total.move + loss.move};
        }
        workshop.log(QString("  %1 positions: loss %2 for chances, %3 for moves")
                         .arg(lessons.size())
                         .arg(total.chance / count, 0, 'f', 4)
                         .arg(total.move / count, 0, 'f', 4));
    }
    return fitter->rounded();
}

} // namespace banmen::training
