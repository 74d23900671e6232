#include "training/othello/fitting.h"

#include <cmath>
#include <cstdint>

// Each phase is fitted by stochastic gradient descent, starting from the weights of its neighbour.
// So a pattern that is rare in one phase keeps what was learnt about it in the others.

namespace banmen::training {

using namespace othello;

namespace {

/// A sample as the evaluation sees it.
struct Example {
    std::array<std::uint16_t, patternCount + 1> numbers;
    std::int16_t weightSum; ///< What the weights should add up to.

    [[nodiscard]] int weight(int feature) const
    {
        return numbers[feature]
               + (feature < patternCount ? patternLayout.firstWeight[feature]
                                         : patternLayout.weightCount);
    }
};

class PhaseFitter {
public:
    PhaseFitter(const Samples& samples, Random random) : m_samples(samples), m_random(random) {}

    /// Learns from at most `most` samples of each number of empty squares.
    void fit(int phase, int epochs, std::size_t most)
    {
        collect(phase, most);
        setSteps();
        auto remaining = static_cast<double>(m_examples.size()) * epochs;
        const double total = remaining;
        for (int epoch = 0; epoch < epochs; ++epoch) {
            for (const Example& example : m_examples)
                learn(example, static_cast<float>(remaining-- / total));
        }
    }

    void copyTo(std::span<std::int16_t> weights) const
    {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float value = m_weights[i < m_twins.size() ? m_twins[i] : i].value;
            weights[i] = static_cast<std::int16_t>(std::lround(value));
        }
    }

private:
    struct Weight {
        float value = 0;
        float step = 0;
    };

    /// The phase's samples, and those of the nearest moves on either side.
    void collect(int phase, std::size_t most)
    {
        std::vector<Sample> chosen;
        for (int empties = 0; empties < squareCount; ++empties) {
            const auto isNear = [&](int offset) {
                return empties + offset >= 5 && Model::phaseOf(empties + offset) == phase;
            };
            const std::span all = m_samples[empties];
            const auto latest = all.last(std::min(most, all.size()));
            if (isNear(-2) || isNear(0) || isNear(2))
                chosen.insert(chosen.end(), latest.begin(), latest.end());
        }
        m_random.shuffle(std::span(chosen));
        m_examples.clear();
        for (const Sample& sample : chosen)
            m_examples.push_back(exampleOf(sample));
    }

    [[nodiscard]] Example exampleOf(const Sample& sample) const
    {
        const Patterns patterns = Patterns::of(sample.discs);
        Example example{};
        for (int pattern = 0; pattern < patternCount; ++pattern) {
            const int first = patternLayout.firstWeight[pattern];
            example.numbers[pattern] =
                static_cast<std::uint16_t>(m_twins[first + patterns.numbers[pattern]] - first);
        }
        example.numbers[patternCount] = static_cast<std::uint16_t>(
            Model::mobilityWeight(std::popcount(sample.discs.legalMoves()),
                                  std::popcount(sample.discs.afterPass().legalMoves()))
            - patternLayout.weightCount);
        example.weightSum =
            static_cast<std::int16_t>(std::lround(sample.score * Model::discWeight / discScore));
        return example;
    }

    /// A rare pattern must learn from few examples, and a common one must not jitter.
    void setSteps()
    {
        std::vector<int> uses(m_weights.size());
        for (const Example& example : m_examples) {
            for (int feature = 0; feature <= patternCount; ++feature)
                ++uses[example.weight(feature)];
        }
        for (std::size_t i = 0; i < uses.size(); ++i)
            m_weights[i].step = 1 / (40 + 3 * std::sqrt(static_cast<float>(uses[i])));
    }

    void learn(const Example& example, float rate)
    {
        // Four sums, so that each addition need not wait for the last.
        std::array<float, 4> sums{};
#pragma GCC unroll 48
        for (int feature = 0; feature <= patternCount; ++feature)
            sums[feature % 4] += m_weights[example.weight(feature)].value;
        const float guess = sums[0] + sums[1] + sums[2] + sums[3];
        // An error matters less where one side is far ahead: half as much at 20 discs.
        const float lead = guess / (20 * Model::discWeight);
        const float error =
            rate * (static_cast<float>(example.weightSum) - guess) / (1 + lead * lead);
#pragma GCC unroll 48
        for (int feature = 0; feature <= patternCount; ++feature) {
            Weight& weight = m_weights[example.weight(feature)];
            weight.value += weight.step * error;
        }
    }

    const Samples& m_samples;
    Random m_random;
    std::vector<int> m_twins = mirrorTwins();
    std::vector<Weight> m_weights = std::vector<Weight>(Model::weightsPerPhase);
    std::vector<Example> m_examples;
};

} // namespace

Model fitWeights(const Samples& samples, Random random, const Workspace& workspace)
{
    Model model;
    workspace.forEach(2, [&](int parity) {
        PhaseFitter fitter(samples, random.branch(parity));
        // A quick sweep from the opening on, so that the endgame does not start from nothing.
        constexpr std::size_t quickSamples = 300'000;
        for (int stage = Model::stageCount - 2; stage > 0; --stage)
            fitter.fit(2 * stage + parity, 1, quickSamples);
        for (int stage = 0; stage < Model::stageCount; ++stage) {
            fitter.fit(2 * stage + parity, 3, SIZE_MAX);
            fitter.copyTo(model.weights(2 * stage + parity));
        }
    });
    return model;
}

} // namespace banmen::training
