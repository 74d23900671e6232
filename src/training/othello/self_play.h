#pragma once

#include "training/othello/player.h"
#include "training/workspace.h"

namespace banmen::training {

/// How the games of one round are played.
struct PlayStyle {
    /// Zero plays at random, for want of an evaluation.
    int depth = 0;
    /// Positions with at most this many empty squares are solved.
    int solvedEmpties = 0;
};

/// A position in which the side to move has a move, and its score.
struct Sample {
    othello::Discs discs;
    float score = 0;
};

/// Samples by their number of empty squares.
using Samples = std::array<std::vector<Sample>, othello::squareCount>;

/// A record of each move and of what the search thought before it.
[[nodiscard]] Bytes playGames(const othello::Model& model, PlayStyle style, int games,
                              Random random);

/// Labels the positions of playGames()'s record, working backwards from the solved ones.
/// `lambda` is how much the later play counts, against the search's own score.
void addSamples(const Bytes& record, float lambda, Samples& samples);

/// The challenger's share of the points, in pairs of games from random openings.
[[nodiscard]] double trialScore(const othello::Model& challenger, const othello::Model& incumbent,
                                int pairs, Random random, const Workspace& workspace);

} // namespace banmen::training
