#include "cli/commands.h"
#include "cli/decision_report.h"
#include "cli/inputs.h"
#include "controller/messages.h"

namespace banmen::cli {
namespace {

/// A table that is too large for its search only spreads it over more memory.
std::size_t hashBytesFor(const Position& position)
{
    const int empties = position.board().emptyCount();
    if (empties <= 20)
        return 8 * mebibyte;
    return empties <= 26 ? 32 * mebibyte : 256 * mebibyte;
}

} // namespace

ExitStatus runSolve(const Options& options)
{
    return forEachGame(options, [&](const Game& game) -> std::optional<QString> {
        const Position& position = game.position();
        if (game.variant().game != GameKind::Othello)
            return Cli::tr("solve cannot do %1").arg(Messages::name(game.variant().game));

        const Limits limits{
            .time = options.time, .threads = options.threads, .hashBytes = hashBytesFor(position)};
        const auto decision = decideWithProgress(position, [&](const ProgressHandler& progress) {
            const SearchResult result =
                makeEngine(game.variant().game)->search(position, limits, {}, progress);
            return Decision{result.candidates.front(), result};
        });

        if (options.json)
            printJson(decisionJson(position, decision));
        else
            printLine(decision ? decisionLine(position, *decision)
                               : Messages::refusal(Refusal::GameOver));
        return std::nullopt;
    });
}

} // namespace banmen::cli
