#include "cli/commands/commands.h"
#include "cli/serve/serve.h"
#include "formats/io/text.h"
#include "rules/notation.h"
#include "stdio/gomoku/gomocup_engine.h"

namespace banmen::cli {

namespace {

void serve(Protocol protocol, const Options& options)
{
    switch (protocol) {
    case Protocol::NBoard:
        serveNBoard(options);
        break;
    case Protocol::Gtp:
        serveGtp(options);
        break;
    case Protocol::Gomocup:
        stdio::serveGomocup(options.request(Position(options.read.resolve(GameKind::Gomoku)),
                                            options.levelOrStrongest()));
        break;
    }
}

} // namespace

ExitStatus runEngine(const Options& options)
{
    const auto protocol = findByName(allProtocols, options.arguments.join(u' ').toStdString());
    if (!protocol) {
        QStringList names;
        for (const Protocol known : allProtocols)
            names << text::toQString(nameOf(known));
        throw UsageError(Cli::tr("engine takes one protocol: %1").arg(names.join(u", ")));
    }
    const GameKind game = traitsOf(*protocol).game;
    requireProtocolFits(*protocol, options.read.game.value_or(game));
    if (options.level)
        requireLevelFits(*options.level, game);
    serve(*protocol, options);
    return ExitStatus::Done;
}

} // namespace banmen::cli
