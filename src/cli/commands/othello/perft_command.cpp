#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "formats/io/text.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/perft.h"

#include <QElapsedTimer>

#include <cstdint>

namespace banmen::cli {
namespace {

/// Counts the tree in parts, to have progress to show.
std::uint64_t countLeaves(const Position& position, int depth)
{
    constexpr int quickDepth = 9;
    std::vector<Position> parts{position};
    for (int split = 0; split < 4 && depth > quickDepth; ++split, --depth) {
        std::vector<Position> deeper;
        for (const Position& part : parts) {
            if (part.isOver() || part.mustPass())
                deeper.push_back(part.isOver() ? part : part.after(Move::pass()));
            for (const Square move : part.legalMoves())
                deeper.push_back(part.after(move));
        }
        parts = std::move(deeper);
    }

    ProgressLine progress;
    std::uint64_t leaves = 0;
    for (std::size_t done = 0; done < parts.size(); ++done) {
        progress.show(QStringLiteral("%1%").arg(100 * done / parts.size()));
        leaves += othello::perft(othello::discsOf(parts[done]), depth);
    }
    return leaves;
}

} // namespace

ExitStatus runPerft(const Options& options)
{
    const auto depth = text::toInt(options.arguments.value(0).toStdString());
    if (!depth || *depth < 0 || *depth > 2 * othello::squareCount)
        throw UsageError(Cli::tr("perft needs a depth, such as 9"));
    if (options.variant().game != GameKind::Othello)
        throw UsageError(Cli::tr("perft counts Othello positions only"));

    Options inputs = options;
    inputs.arguments.removeFirst();
    inputs.read.game = GameKind::Othello;
    return forEachGame(inputs, [&](const Game& game) {
        QElapsedTimer timer;
        timer.start();
        const std::uint64_t leaves = countLeaves(game.position(), *depth);
        const double seconds = Seconds(std::chrono::nanoseconds(timer.nsecsElapsed())).count();
        if (options.json)
            printJson({{"nodes", static_cast<qint64>(leaves)}, {"seconds", seconds}});
        else
            printLine(Cli::tr("%1 nodes in %2 s").arg(leaves).arg(seconds, 0, 'f', 3));
        return std::nullopt;
    });
}

} // namespace banmen::cli
