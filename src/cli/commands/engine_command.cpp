#include "cli/commands/commands.h"
#include "cli/serve/protocols.h"

namespace banmen::cli {

ExitStatus runEngine(const Options& options)
{
    const Protocol* protocol = findProtocol(options.arguments.join(u' '));
    if (protocol == nullptr)
        throw UsageError(Cli::tr("engine takes one protocol: %1").arg(protocolNames()));
    requireProtocolFits(*protocol, options.read.game.value_or(protocol->game));
    if (options.level)
        requireLevelFits(*options.level, protocol->game);
    protocol->serve(options);
    return ExitStatus::Done;
}

} // namespace banmen::cli
