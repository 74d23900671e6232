#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/sgf.h"
#include "formats/text.h"
#include "library/catalog.h"
#include "library/game_store.h"
#include "library/importer.h"
#include "text/messages.h"

#include <algorithm>

namespace banmen::cli {
namespace {

/// False if any of it was unreadable.
bool importInput(Database& database, const QString& input, const Options& options)
{
    const GameFile file = openInput(input, options);
    if (file.error()) {
        reportFault(input, Messages::readError(*file.error()), options);
        return false;
    }

    Importer importer(file);
    const ImportProgress& progress = importer.progress();
    for (ProgressLine line; !importer.isDone();) {
        line.show(QStringLiteral("%1 / %2").arg(progress.done()).arg(progress.total));
        importer.importSome(database, [&](const ReadError& error) {
            reportFault(input, Messages::readError(error), options);
        });
    }
    if (options.json)
        printJson({{"added", progress.added},
                   {"known", progress.known},
                   {"unreadable", progress.unreadable}});
    else
        printLine(Messages::importSummary(progress));
    return progress.unreadable == 0;
}

/// In the order in which they were stored.
void forEachStored(Database& database, const Options& options,
                   const std::function<void(const StoredGame&)>& handle)
{
    auto ids = findGames(database, {.game = options.read.game});
    std::ranges::sort(ids);
    for (const GameId id : ids) {
        if (const auto stored = outputIsWhole() ? loadGame(database, id) : std::nullopt)
            handle(*stored);
    }
}

void printEntry(const StoredGame& stored, const Options& options)
{
    const Game game = stored.game.atMainLineEnd();
    if (options.json) {
        QJsonObject object = gameJson(game);
        object["id"] = stored.key.id;
        printJson(object);
        return;
    }
    const auto& players = game.info().players;
    printLine(QStringLiteral("%1  %2  %3  %4 – %5  %6")
                  .arg(QString::number(stored.key.id).rightJustified(6),
                       text::toQString(game.info().date).leftJustified(10),
                       Messages::name(game.variant()), Messages::playerName(players, Color::Black),
                       Messages::playerName(players, Color::White),
                       Messages::result(game.outcome())));
}

} // namespace

ExitStatus runLibrary(const Options& options)
{
    const QString action = options.arguments.value(0);
    const QStringList inputs = options.arguments.mid(1);
    Database database;
    bool allGood = true;
    try {
        if (action == u"import" && !inputs.isEmpty()) {
            for (const QString& input : inputs)
                allGood = importInput(database, input, options) && allGood;
        } else if (action == u"list" && inputs.isEmpty()) {
            forEachStored(database, options,
                          [&](const StoredGame& stored) { printEntry(stored, options); });
        } else if (action == u"export" && inputs.isEmpty()) {
            forEachStored(database, options,
                          [](const StoredGame& stored) { write(sgfText(stored.game)); });
        } else {
            throw UsageError(Cli::tr("library needs import INPUT, list or export"));
        }
    } catch (const LibraryFailure& failure) {
        printError(Messages::libraryProblem(failure.problem()));
        allGood = false;
    }
    return allGood ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace banmen::cli
