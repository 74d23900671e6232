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
/// The game is cut into stages of six moves. Each stage has two phases with weights of their own,
/// for odd and even numbers of empty squares, since these tell who may expect the last move.
class Model {
public:
    static constexpr int stageCount = 9;
    static constexpr int phaseCount = 2 * stageCount;
    /// Weights are finer than scores, so that their rounding errors do not add up.
    static constexpr int discWeight = 32;
    /// More legal moves than this count as this many.
    static constexpr int mostMoves = 23;
    /// The patterns' weights, then one for each pair of numbers of legal moves.
    static constexpr int weightsPerPhase =
        patternLayout.weightCount + (mostMoves + 1) * (mostMoves + 1);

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
    [[nodiscard]] static constexpr int mobilityWeight(int ownMoves, int otherMoves)
    {
        return patternLayout.weightCount + std::min(ownMoves, mostMoves) * (mostMoves + 1)
               + std::min(otherMoves, mostMoves);
    }
    /// The depth of the search that predicts a deeper one. Both end with the same side to move.
    [[nodiscard]] static constexpr int probeDepth(int depth, int empties)
    {
        return depth % 2 + 2 * (depth >= empties ? std::max(0, depth - 10) / 4 : depth / 4);
    }

    [[nodiscard]] std::span<std::int16_t, weightsPerPhase> weights(int phase)
    {
        return m_weights.as<Weights>()[phase];
    }
    [[nodiscard]] ErrorTable& errorTable() { return m_errors; }
    [[nodiscard]] Errors errors(int depth, int empties) const
    {
        return m_errors[depth >= empties ? stageCount : stageOf(empties)][std::min(depth, deepest)];
    }

    /// A guess at the final margin for the side to move, always short of a wipe-out.
    [[nodiscard, gnu::always_inline]] int evaluate(const Patterns& patterns, int empties,
                                                   int ownMoves, int otherMoves) const
    {
        const Weights& phase = m_weights.as<Weights>()[phaseOf(empties)];
        constexpr int perScore = discWeight / discScore;
        const int sum = phase[mobilityWeight(ownMoves, otherMoves)]
                        + sumOf(phase, patterns, std::make_index_sequence<patternCount>());
        return std::clamp(sum / perScore, discScore - wipeOutScore, wipeOutScore - discScore);
    }

private:
    using Weights = std::array<std::int16_t, weightsPerPhase>;

    /// Unrolled, so that each offset is part of an instruction.
    template <std::size_t... Pattern>
    [[gnu::always_inline]] static int sumOf(const Weights& weights, const Patterns& patterns,
                                            std::index_sequence<Pattern...> /*all*/)
    {
        return (weights[std::size_t{patterns.numbers[Pattern]} + patternLayout.firstWeight[Pattern]]
                + ...);
    }

    ZeroedMemory m_weights{phaseCount * sizeof(Weights)};
    ErrorTable m_errors = {};
};

} // namespace banmen::othello
