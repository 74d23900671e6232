#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/solver.h"

namespace banmen::cli {

ExitStatus runSolve(const Options& options)
{
    return forEachGame(options, [&](const Game& game) {
        solverOf(game.variant().game)(game.position(), options);
        return std::nullopt;
    });
}

} // namespace banmen::cli
