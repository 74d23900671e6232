#pragma once

#include "training/othello/calibration.h"

#include <optional>

namespace banmen::training {

struct Round {
    PlayStyle style;
    int shards = 0;
    /// The weights are fitted to the games of this many rounds, this one included.
    int roundsFitted = 1;
};

struct OthelloSchedule {
    std::vector<Round> rounds;
    int gamesPerShard = 0;
    int trialPairs = 0;
    CalibrationSize roundCalibration;
    CalibrationSize finalCalibration;
    int bookPositions = 0;
    int openings = 0;
    int bookDepth = 0;

    /// What made the built-in files.
    [[nodiscard]] static OthelloSchedule full();
    /// Every step in a few seconds, for trying the trainer out.
    [[nodiscard]] static OthelloSchedule quick();
};

/// One machine's part of a round: the shards whose number leaves `index` when divided by `count`.
struct Share {
    int index = 0;
    int count = 1;
};

/// Plays, fits and tries out round after round, then writes the model, the book and the openings
/// into `output`. The result depends on the schedule and the seed alone.
///
/// With a share, it stops after playing that part of the first round that lacks games.
void trainOthello(const OthelloSchedule& schedule, std::uint64_t seed, const Workshop& workshop,
                  const QDir& output, std::optional<Share> share = {});

} // namespace banmen::training
