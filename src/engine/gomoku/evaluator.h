#pragma once

#include "engine/gomoku/network.h"
#include "engine/gomoku/threat_board.h"
#include "engine/instructions.h"

#include <algorithm>
#include <memory>

namespace banmen::gomoku {

/// The difference between the policy's logits at which one move is e times as likely to be best as
/// another.
inline constexpr int logitUnit = 256;

struct RatedMove {
    Point point;
    int logit;
};

using RatedMoves = std::array<RatedMove, std::size_t{maxBoardSize} * maxBoardSize>;

/// Runs the network on one board as it changes. It catches up with the board only when it is asked,
/// and then works only on the points that see the stones which came or went.
class Evaluator {
public:
    /// The processor must have the instructions.
    [[nodiscard]] static std::unique_ptr<Evaluator>
    make(const Network& network, const ThreatBoard& board,
         Instructions instructions = fastestInstructions());

    virtual ~Evaluator() = default;

    /// The estimated score for the side to move.
    [[nodiscard]] virtual int score() = 0;
    /// What score() would be after a move on an empty point.
    [[nodiscard]] virtual int scoreAfter(Point move) = 0;
    /// Rates some empty points as moves, and returns the part of `room` that it filled.
    [[nodiscard]] virtual std::span<RatedMove> rate(const PointSet& moves, RatedMoves& room) = 0;
};

} // namespace banmen::gomoku
