#include "training/othello/calibration.h"

#include <cmath>
#include <cstdint>

namespace banmen::training {

using namespace othello;

namespace {

class ErrorMeter {
public:
    void add(int evaluation, int probe, int truth)
    {
        m_evaluation += (evaluation - truth) * (evaluation - truth);
        m_probe += (probe - truth) * (probe - truth);
        ++m_count;
    }

    /// `otherwise` if nothing was measured.
    [[nodiscard]] Model::Errors errors(Model::Errors otherwise) const
    {
        const auto deviation = [this](double squares) {
            return static_cast<std::int16_t>(std::lround(std::sqrt(squares / m_count)));
        };
        return m_count == 0 ? otherwise
                            : Model::Errors{deviation(m_evaluation), deviation(m_probe)};
    }

private:
    double m_evaluation = 0;
    double m_probe = 0;
    int m_count = 0;
};

using Meters = std::array<ErrorMeter, Model::deepest + 1>;

/// A position that is still open: the errors in lopsided ones are greater, and do not matter.
Discs pick(const std::vector<Sample>& samples, Random& random)
{
    for (int tries = 0;; ++tries) {
        const Sample& sample = samples.at(random.below(samples.size()));
        if (std::abs(sample.score) <= 20 * discScore || tries == 100)
            return sample.discs;
    }
}

Meters measureStage(const Model& model, const Samples& samples, int stage, CalibrationSize size,
                    Random random)
{
    std::vector<int> emptyCounts;
    for (int empties = 5; empties < 56; ++empties) {
        if (Model::stageOf(empties) == stage)
            emptyCounts.push_back(empties);
    }
    OthelloPlayer player(model, 4 * mebibyte);
    Meters meters;
    for (int position = 0; position < size.positions; ++position) {
        const int empties = emptyCounts[position % emptyCounts.size()];
        const Discs discs = pick(samples[empties], random);
        player.forget();
        std::vector<int> scores;
        for (int depth = 0; depth <= std::min(size.depth, empties - 1); ++depth) {
            scores.push_back(player.bestMove(discs, {depth}).score);
            meters[depth].add(scores[0], scores[Model::probeDepth(depth, empties)], scores[depth]);
        }
    }
    return meters;
}

ErrorMeter measureSolving(const Model& model, const Samples& samples, int empties, int positions,
                          Random random)
{
    OthelloPlayer player(model, 4 * mebibyte);
    ErrorMeter meter;
    for (int position = 0; position < positions; ++position) {
        const Discs discs = pick(samples[empties], random);
        player.forget();
        const int evaluation = player.bestMove(discs, {0}).score;
        const int probe = player.bestMove(discs, {Model::probeDepth(empties, empties)}).score;
        meter.add(evaluation, probe, player.bestMove(discs, {empties}).score);
    }
    return meter;
}

} // namespace

void calibrate(Model& model, const Samples& samples, CalibrationSize size, Random random,
               const Workspace& workspace)
{
    constexpr int fewestEmpties = 8;
    std::array<Meters, Model::stageCount + 1> rows;
    workspace.forEach(Model::stageCount, [&](int stage) {
        rows[stage] = measureStage(model, samples, stage, size, random.branch(stage));
    });
    workspace.forEach(size.solvedEmpties - fewestEmpties + 1, [&](int job) {
        const int empties = size.solvedEmpties - job;
        rows.back()[empties] = measureSolving(model, samples, empties, size.positions,
                                              random.branch(squareCount + empties));
    });

    for (std::size_t row = 0; row < rows.size(); ++row) {
        Model::Errors errors;
        for (int depth = 0; depth <= Model::deepest; ++depth) {
            errors = rows[row][depth].errors(errors);
            model.errorTable()[row][depth] = errors;
        }
    }
}

} // namespace banmen::training
