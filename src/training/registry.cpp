#include "training/gomoku/schedule.h"
#include "training/othello/schedule.h"
#include "training/trainer.h"

#include <cstdlib>

namespace banmen::training {

Trainer trainerOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return trainWith<OthelloSchedule, trainOthello>;
    case GameKind::Gomoku:
        return trainWith<GomokuSchedule, trainGomoku>;
    }
    std::abort();
}

} // namespace banmen::training
