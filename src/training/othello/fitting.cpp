#include "training/othello/fitting.h"

#include "training/reals.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

// The rows learn from each sample at once, by stochastic gradient descent. The readouts, which all
// samples pull at, learn from whole batches by Adam.

namespace banmen::training {

using namespace othello;

namespace {

using Features = Reals<Model::width>;

/// While it is fitted, the network counts in this many discs, which keeps its numbers near 1.
constexpr int outputDiscs = 16;
constexpr float greatestFeature = (Model::featureUnit - 1.0F) / Model::featureUnit;
constexpr float greatestSum = float{Model::greatestSum} / Model::featureUnit;

struct RealReadout {
    Features biases;
    Features weights; ///< Of half the squares.
    Reals<1> offset;
};

template <typename Visit, typename... Readouts>
void forEachPart(Visit visit, Readouts&... readouts)
{
    visit(readouts.biases...);
    visit(readouts.weights...);
    visit(readouts.offset...);
}

/// A readout, with what Adam keeps about it.
struct LearningReadout {
    RealReadout values{};
    RealReadout gradient{};
    RealReadout mean{};
    RealReadout square{};

    void descend(AdamStep step) { forEachPart(step, values, gradient, mean, square); }
};

class RowFitter {
public:
    RowFitter(std::span<const Sample> samples, Random& random)
    {
        for (int feature = 0; feature < Model::width; ++feature) {
            m_common.values.biases[feature] = 0.5F + random.within(0.3F);
            m_common.values.weights[feature] = random.within(0.15F);
        }
        compose();
        setSteps(samples.first(std::min<std::size_t>(samples.size(), 4'000'000)));
    }

    /// `rate` is from 0 to 1.
    BANMEN_ALSO_FOR_AVX2 void learn(std::span<const Sample> batch, float rate)
    {
        // One sample's rows are on their way from memory while the one before it is learnt.
        Picks next = rowsOf(batch.front().discs);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const Picks picks = next;
            next = rowsOf(batch[(index + 1) % batch.size()].discs);
            for (const int row : next) {
                hwy::Prefetch(&rows()[row].front());
                hwy::Prefetch(&rows()[row].back());
                hwy::Prefetch(&m_steps[row]);
            }
            learnFrom(batch[index], picks, rate);
        }
        for (LearningReadout& own : m_own) {
            forEachPart([](auto& sum, auto& part) { sum.add(part); }, m_common.gradient,
                        own.gradient);
            own.descend({0.0012F * rate, 0.05F});
        }
        m_common.descend({0.004F * rate, 0.01F});
        compose();
    }

    [[nodiscard]] Model rounded() const
    {
        Model model;
        for (int row = 0; row < Model::rowCount; ++row) {
            std::ranges::transform(rows()[m_twins[row]], model.row(row).begin(), [](float feature) {
                return static_cast<std::uint8_t>(std::lround((feature + 1) * Model::featureUnit));
            });
        }
        for (int phase = 0; phase < Model::phaseCount; ++phase) {
            const RealReadout& real = m_readouts[phase];
            Model::Readout& readout = model.readout(phase);
            roundInto(readout.biases, real.biases, Model::featureUnit);
            roundInto(readout.weights, real.weights, outputDiscs * Model::weightUnit / 2);
            readout.offset =
                static_cast<std::int16_t>(std::lround(real.offset[0] * outputDiscs * discScore));
        }
        return model;
    }

private:
    using Picks = std::array<int, Model::rowsAdded>;

    [[nodiscard]] Features* rows() const { return m_rows.as<Features>(); }

    [[nodiscard]] Picks rowsOf(Discs discs) const
    {
        const Patterns patterns = Patterns::of(discs);
        Picks picks;
        for (int pattern = 0; pattern < patternCount; ++pattern)
            picks[pattern] = m_twins[patterns.rowOf(pattern)];
        picks.back() = Model::mobilityRow(std::popcount(discs.legalMoves()),
                                          std::popcount(discs.afterPass().legalMoves()));
        return picks;
    }

    /// A rare row must learn from few samples, and a common one must not jitter.
    void setSteps(std::span<const Sample> samples)
    {
        std::vector<int> uses(Model::rowCount);
        for (const Sample& sample : samples) {
            for (const int row : rowsOf(sample.discs))
                ++uses[row];
        }
        for (int row = 0; row < Model::rowCount; ++row) {
            const double share = uses[row] / static_cast<double>(samples.size());
            m_steps[row] = static_cast<float>(1.5 / (1 + 300 * std::sqrt(share)));
        }
    }

    void compose()
    {
        for (int phase = 0; phase < Model::phaseCount; ++phase) {
            m_readouts[phase] = m_own[phase].values;
            forEachPart([](auto& sum, auto& part) { sum.add(part); }, m_readouts[phase],
                        m_common.values);
        }
    }

    void learnFrom(const Sample& sample, const Picks& picks, float rate)
    {
        const int phase = Model::phaseOf(sample.discs.emptyCount());
        const RealReadout& readout = m_readouts[phase];
        Features sums = readout.biases;
#pragma GCC unroll 64
        for (const int row : picks)
            sums.add(rows()[row]);
        Features squares;
        Features slopes;
#pragma GCC unroll 1
        for (int feature = 0; feature < Model::width; ++feature) {
            const float sum = std::min(std::max(sums[feature], 0.0F), greatestSum);
            squares[feature] = sum * sum / 2;
            slopes[feature] = sum * readout.weights[feature];
        }
        const float guess = dot(squares, readout.weights) + readout.offset[0];
        // An error matters less where one side is far ahead: half as much at 20 discs.
        const float lead = guess * outputDiscs / 20;
        const float error = (guess - sample.score / (outputDiscs * discScore)) / (1 + lead * lead);

        RealReadout& gradient = m_own[phase].gradient;
        gradient.biases.add(slopes, error);
        gradient.weights.add(squares, error);
        gradient.offset[0] += error;
        for (const int row : picks) {
            const float step = rate * m_steps[row] * error;
            Features& features = rows()[row];
#pragma GCC unroll 1
            for (int feature = 0; feature < Model::width; ++feature) {
                const float moved = features[feature] - step * slopes[feature];
                features[feature] = std::min(std::max(moved, -greatestFeature), greatestFeature);
            }
        }
    }

    std::vector<int> m_twins = Model::twins();
    ZeroedMemory m_rows{Model::rowCount * sizeof(Features)};
    std::vector<float> m_steps = std::vector<float>(Model::rowCount);
    /// What all phases have in common, and how each differs from that.
    LearningReadout m_common;
    std::array<LearningReadout, Model::phaseCount> m_own;
    std::array<RealReadout, Model::phaseCount> m_readouts{};
};

} // namespace

Model fitWeights(const Samples& samples, int epochs, Random random)
{
    // With fewer empty squares, a search solves sooner than it evaluates.
    constexpr int fewestEmpties = 5;
    constexpr std::size_t batchSize = 2048;
    std::vector<Sample> all;
    for (const std::vector<Sample>& some : std::span(samples).subspan(fewestEmpties))
        all.insert(all.end(), some.begin(), some.end());
    random.shuffle(std::span(all));

    const auto fitter = std::make_unique<RowFitter>(all, random);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        for (std::size_t start = 0; start < all.size(); start += batchSize) {
            // The rate rises quickly, and then falls evenly to nothing.
            const double done =
                (epoch + static_cast<double>(start) / static_cast<double>(all.size())) / epochs;
            fitter->learn(std::span(all).subspan(start, std::min(batchSize, all.size() - start)),
                          static_cast<float>(std::min(1 - done, 0.05 + 50 * done)));
        }
    }
    return fitter->rounded();
}

} // namespace banmen::training
