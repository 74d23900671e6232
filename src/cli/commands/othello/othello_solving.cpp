#include "cli/commands/othello/othello_solving.h"

#include "cli/commands/decision_report.h"
#include "cli/console.h"
#include "text/messages.h"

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

void solveOthello(const Position& position, const Options& options)
{
    const Limits limits{
        .time = options.time, .threads = options.threads, .hashBytes = hashBytesFor(position)};
    const auto decision = decideWithProgress(position, [&](const ProgressHandler& progress) {
        const SearchResult result =
            makeEngine(GameKind::Othello)->search(position, limits, {}, progress);
        return Decision{result.candidates.front(), result};
    });

    if (options.json)
        printJson(decisionJson(position, decision));
    else
        printLine(decision ? decisionLine(position, *decision)
                           : Messages::refusal(Refusal::GameOver));
}

} // namespace banmen::cli
