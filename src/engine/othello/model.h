#pragma once

#include "engine/othello/patterns.h"
#include "engine/zeroed_memory.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

namespace banmen::othello {

/// Search scores are eighths of a disc.
inline constexpr int discScore = 8;
inline constexpr int wipeOutScore = squareCount * discScore;

/// What training learns: an evaluation, and how far it is off.
///
/// The evaluation is a small network. Each pattern picks a row of features by what it holds, and so
/// do the numbers of legal moves. The rows are added up, and a readout weighs the squares of the
/// positive sums. All is in whole numbers, so that every processor plays the same moves.
///
/// The game is cut into stages of six moves. Each stage has two phases with a readout of their own,
/// for odd and even numbers of empty squares, since these tell who may expect the last move.
class Model {
public:
    static constexpr int stageCount = 9;
    static constexpr int phaseCount = 2 * stageCount;
    /// More legal moves than this count as this many.
    static constexpr int mostMoves = 23;
    /// The patterns' rows, then one for each pair of numbers of legal moves.
    static constexpr int rowCount = patternLayout.rowCount + (mostMoves + 1) * (mostMoves + 1);
    static constexpr int rowsAdded = patternCount + 1;

    static constexpr int width = 32;
    /// What stands for 1 in a feature, and for a disc in a weight of a readout.
    static constexpr int featureUnit = 128;
    static constexpr int weightUnit = 4096;
    /// A greater sum of features counts as this.
    static constexpr int greatestSum = 8 * featureUnit - 1;

    /// The features lie between -1 and 1. A byte holds each, with 1 added.
    struct alignas(width) Row : std::array<std::uint8_t, width> {};

    struct alignas(width) Readout {
        std::array<std::int16_t, width> biases;
        std::array<std::int16_t, width> weights;
        std::int16_t offset; ///< A score.
    };

    /// The standard deviations, as scores, of two guesses at the result of a deep search.
    struct Errors {
        std::int16_t evaluation = 0;
        std::int16_t probe = 0; ///< A search to probeDepth().
    };
    /// Deeper searches count as this deep.
    static constexpr int deepest = 24;
    /// By depth, with a row for each stage and a last one for searches to the end.
    using ErrorTable = std::array<std::array<Errors, deepest + 1>, stageCount + 1>;

    /// All zero.
    Model() = default;

    /// Nothing if the bytes are not what encoded() gives.
    [[nodiscard]] static std::optional<Model> decode(std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::vector<std::uint8_t> encoded() const;
    /// For each row, the first that must equal it.
    [[nodiscard]] static std::vector<int> twins();
    /// The trained model, which is decoded on first use.
    [[nodiscard]] static const Model& builtIn();

    [[nodiscard]] static constexpr int stageOf(int empties)
    {
        return std::clamp((empties - 5) / 6, 0, stageCount - 1);
    }
    [[nodiscard]] static constexpr int phaseOf(int empties)
    {
        return 2 * stageOf(empties) + (empties & 1);
    }
    [[nodiscard]] static constexpr int mobilityRow(int ownMoves, int otherMoves)
    {
        return patternLayout.rowCount + std::min(ownMoves, mostMoves) * (mostMoves + 1)
               + std::min(otherMoves, mostMoves);
    }
    /// The depth of the search that predicts a deeper one. Both end with the same side to move.
    [[nodiscard]] static constexpr int probeDepth(int depth, int empties)
    {
        return depth % 2 + 2 * (depth >= empties ? std::max(0, depth - 10) / 4 : depth / 4);
    }

    [[nodiscard]] Row& row(std::size_t index) { return m_rows.as<Row>()[index]; }
    [[nodiscard]] const Row& row(std::size_t index) const { return m_rows.as<Row>()[index]; }
    [[nodiscard]] Readout& readout(int phase) { return m_readouts[phase]; }
    [[nodiscard]] ErrorTable& errorTable() { return m_errors; }
    [[nodiscard]] Errors errors(int depth, int empties) const
    {
        return m_errors[depth >= empties ? stageCount : stageOf(empties)][std::min(depth, deepest)];
    }

    /// A guess at the final margin for the side to move, always short of a wipe-out.
    [[nodiscard]] int evaluate(const Patterns& patterns, int empties, int ownMoves,
                               int otherMoves) const;

    /// The sums of the rows' bytes.
    using Sums = std::array<std::int16_t, width>;
    /// The last step of evaluate(). The loop is written for the compiler to vectorize.
    [[nodiscard, gnu::always_inline]] int scoreOf(const Sums& sums, int empties) const
    {
        constexpr int stretch = (INT16_MAX + 1) / (greatestSum + 1);
        constexpr int highHalf = 16;
        constexpr int divisor =
            (stretch * weightUnit >> highHalf) * featureUnit * featureUnit / discScore;
        const Readout& readout = m_readouts[phaseOf(empties)];
        int total = 0;
#pragma GCC unroll 1
        for (int feature = 0; feature < width; ++feature) {
            const auto biased = static_cast<std::int16_t>(sums[feature] + readout.biases[feature]
                                                          - rowsAdded * featureUnit);
            const auto sum = std::min<std::int16_t>(std::max<std::int16_t>(biased, 0), greatestSum);
            const auto stretched = static_cast<std::int16_t>(sum * stretch);
            total +=
                sum * static_cast<std::int16_t>(stretched * readout.weights[feature] >> highHalf);
        }
        return std::clamp(total / divisor + readout.offset, discScore - wipeOutScore,
                          wipeOutScore - discScore);
    }

private:
    ZeroedMemory m_rows{rowCount * sizeof(Row)};
    std::array<Readout, phaseCount> m_readouts = {};
    ErrorTable m_errors = {};
};

} // namespace banmen::othello
