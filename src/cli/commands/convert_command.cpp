#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "formats/record/tree_merge.h"
#include "stdio/streams.h"
#include "text/messages.h"

namespace banmen::cli {

namespace {

/// A RenLib file is one tree, so all the games go into it.
ExitStatus convertToRenLib(const Options& options, Losses& losses)
{
    if (stdio::isTerminal(stdio::Stream::Output))
        throw UsageError(Cli::tr("RenLib is not text. Send the output to a file with >"));
    TreeMerger merger;
    const ExitStatus status = forEachGame(options, [&](const Game& game) -> std::optional<QString> {
        if (!canHold(OutputFormat::Lib, game))
            return Messages::cannotHold(OutputFormat::Lib);
        // The tree has the facts of its first game only.
        if (merger.tree())
            losses.merge(
                writeChecked(game, OutputFormat::Lib, options.read.usualEncoding).value().losses);
        // The file has no place for a rule, so the games need not agree on one.
        Game moves{merger.tree() ? merger.tree()->start() : game.start()};
        if (!merger.add(game)) {
            Game source = game;
            source.goTo(NodeId::Root);
            if (graft(moves, source).leftSome)
                losses.insert(Loss::Moves);
            merger.add(moves);
        }
        return std::nullopt;
    });
    if (merger.tree()) {
        auto written =
            writeChecked(*merger.tree(), OutputFormat::Lib, options.read.usualEncoding).value();
        losses.erase(Loss::Encoding);
        losses.merge(written.losses);
        write(written.bytes);
    }
    return status;
}

ExitStatus convertEach(const Options& options, Losses& losses)
{
    return forEachGame(options, [&](const Game& game) -> std::optional<QString> {
        auto written = writeChecked(game, *options.format, {});
        if (!written)
            return Messages::cannotHold(*options.format);
        writeText(written->bytes);
        losses.merge(written->losses);
        return std::nullopt;
    });
}

} // namespace

ExitStatus runConvert(const Options& options)
{
    if (!options.format)
        throw UsageError(Cli::tr("convert needs --to and a format"));

    // What goes to standard output must be all of one format.
    Options plain = options;
    plain.json = false;
    Losses losses;
    const ExitStatus status = options.format == OutputFormat::Lib ? convertToRenLib(plain, losses)
                                                                  : convertEach(plain, losses);
    for (const QString& line :
         Messages::losses(losses, *options.format).split(u'\n', Qt::SkipEmptyParts))
        printError(Cli::tr("warning: %1").arg(line));
    return status;
}

} // namespace banmen::cli
