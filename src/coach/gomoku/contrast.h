#pragma once

#include "engine/engine.h"
#include "engine/gomoku/threat_board.h"

namespace banmen::gomoku {

/// A move with its line, and the board after it.
struct Branch {
    Branch(const Position& position, const Candidate& candidate);

    Point move;
    std::vector<Point> line; ///< From `move` on.
    double score;
    ThreatBoard after;

    /// `noPoint` beyond the line.
    [[nodiscard]] Point at(std::size_t index) const
    {
        return index < line.size() ? line[index] : noPoint;
    }
};

/// Two moves of one position.
struct Contrast {
    Contrast(const Position& start, const Candidate& bestMove, const Candidate& playedMove)
        : position(start), board(start), best(start, bestMove), played(start, playedMove)
    {
    }

    Position position;
    ThreatBoard board;
    Branch best;
    Branch played;
    Color mover = board.toMove();
    Color other = opponent(mover);

    /// What the player's stone would make there.
    [[nodiscard]] Threat threatOf(const Branch& branch) const
    {
        return board.prospect(branch.move, mover).threat;
    }
    /// Only the played move is proved to lose.
    [[nodiscard]] bool losesByForce() const;
    /// Only the better move is proved to win.
    [[nodiscard]] bool missesWin() const;
    [[nodiscard]] bool isForced() const { return losesByForce() || missesWin(); }
    /// Nobody has a four or an open three.
    [[nodiscard]] bool isCalm() const;
};

} // namespace banmen::gomoku
