#include "cli/commands/gomoku/gomoku_solving.h"
#include "cli/commands/othello/othello_solving.h"
#include "cli/commands/solver.h"

#include <cstdlib>

namespace banmen::cli {

Solver solverOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return solveOthello;
    case GameKind::Gomoku:
        return solveGomoku;
    }
    std::abort();
}

} // namespace banmen::cli
