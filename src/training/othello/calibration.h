#pragma once

#include "training/othello/self_play.h"

namespace banmen::training {

struct CalibrationSize {
    int positions = 0; ///< For each stage, and for each number of empty squares that is solved.
    int depth = 0;
    int solvedEmpties = 0;
};

/// Measures the errors that ProbCut allows for, by full-width searches of some of the samples.
/// Searches deeper than those measured are taken to be as well predicted as the deepest.
void calibrate(othello::Model& model, const Samples& samples, CalibrationSize size, Random random,
               const Workspace& workspace);

} // namespace banmen::training
