#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "text/messages.h"

namespace banmen::cli {

ExitStatus runConvert(const Options& options)
{
    if (!options.format)
        throw UsageError(Cli::tr("convert needs --to and a format"));

    // What goes to standard output must be all of one format.
    Options plain = options;
    plain.json = false;
    return forEachGame(plain, [&](const Game& game) -> std::optional<QString> {
        const auto text = writeGame(game, *options.format);
        if (!text)
            return Messages::cannotHold(*options.format);
        write(*text);
        return std::nullopt;
    });
}

} // namespace banmen::cli
