#include "cli/commands/inputs.h"

#include "text/messages.h"

namespace banmen::cli {
namespace {

bool isStandardInput(const QString& input)
{
    return input == u"-";
}

std::optional<QString> handleGame(const GameFile& file, int index, const GameHandler& handle)
{
    ReadResult result = file.game(index);
    if (const auto* error = std::get_if<ReadError>(&result))
        return Messages::readError(*error);

    Game& game = std::get<Game>(result);
    game.goTo(game.mainLineEnd());
    const auto fault = handle(game);
    return fault ? std::optional(Cli::tr("In game %1: %2").arg(index + 1).arg(*fault)) : fault;
}

} // namespace

GameFile openInput(const QString& input, const Options& options)
{
    return isStandardInput(input) ? GameFile::fromStandardInput(options.read)
                                  : GameFile::open(input, options.read);
}

void reportFault(const QString& input, const QString& fault, const Options& options)
{
    printError(QStringLiteral("%1: %2").arg(
        isStandardInput(input) ? Cli::tr("standard input") : input, fault));
    if (options.json)
        printJson({{QStringLiteral("error"), fault}});
}

ExitStatus forEachGame(const Options& options, const GameHandler& handle)
{
    ExitStatus status = ExitStatus::Done;
    const auto report = [&](const QString& input, const std::optional<QString>& fault) {
        if (fault) {
            reportFault(input, *fault, options);
            status = ExitStatus::BadInput;
        }
    };

    if (options.arguments.isEmpty())
        report(Cli::tr("start position"), handle(Game(Position(options.variant()))));
    for (const QString& input : options.arguments) {
        const GameFile file = openInput(input, options);
        if (file.error())
            report(input, Messages::readError(*file.error()));
        for (int index = 0; index < file.gameCount() && outputIsWhole(); ++index)
            report(input, handleGame(file, index, handle));
    }
    return status;
}

} // namespace banmen::cli
