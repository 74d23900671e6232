#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "formats/tree_merge.h"
#include "stdio/streams.h"
#include "text/messages.h"

namespace banmen::cli {

namespace {

/// A RenLib file is one tree, so all the games go into it.
ExitStatus convertToRenLib(const Options& options)
{
    if (stdio::isTerminal(stdio::Stream::Output))
        throw UsageError(Cli::tr("RenLib is not text. Send the output to a file with >"));
    std::optional<Game> tree;
    const ExitStatus status = forEachGame(options, [&](const Game& game) -> std::optional<QString> {
        if (!canHold(OutputFormat::Lib, game))
            return Messages::cannotHold(OutputFormat::Lib);
        if (tree)
            mergeTrees(*tree, game);
        else
            tree = game;
        return std::nullopt;
    });
    if (tree)
        write(writeGame(*tree, OutputFormat::Lib).value());
    return status;
}

} // namespace

ExitStatus runConvert(const Options& options)
{
    if (!options.format)
        throw UsageError(Cli::tr("convert needs --to and a format"));

    // What goes to standard output must be all of one format.
    Options plain = options;
    plain.json = false;
    if (options.format == OutputFormat::Lib)
        return convertToRenLib(plain);
    return forEachGame(plain, [&](const Game& game) -> std::optional<QString> {
        const auto text = writeGame(game, *options.format);
        if (!text)
            return Messages::cannotHold(*options.format);
        writeText(*text);
        return std::nullopt;
    });
}

} // namespace banmen::cli
