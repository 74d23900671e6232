#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/profile_option.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "formats/sgf/sgf.h"
#include "library/catalog.h"
#include "library/game_store.h"
#include "library/importer.h"
#include "library/profile_store.h"
#include "library/restorer.h"
#include "stdio/streams.h"
#include "text/messages.h"
#include "text/problem_messages.h"

#include <QFileInfo>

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
        importer.importSome(database, [&](int index, const ReadGame& read) {
            reportWarnings(input, index, read.warnings);
            if (const auto* error = std::get_if<ReadError>(&read.result))
                reportFault(input, Messages::readError(*error), options);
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

/// In the order in which they were stored. False if any was unreadable.
bool forEachStored(Database& database, const Options& options,
                   const std::function<void(const StoredGame&)>& handle)
{
    auto ids = findGames(database, {.game = options.read.game});
    std::ranges::sort(ids);
    bool allRead = true;
    for (auto id = ids.begin(); id != ids.end() && stdio::outputIsWhole(); ++id) {
        if (const auto stored = loadGame(database, *id)) {
            handle(*stored);
        } else if (isStored(database, *id)) {
            const QString fault =
                Cli::tr("Game %1 of the library is unreadable, and is kept untouched").arg(*id);
            printError(fault);
            if (options.json)
                printJson({{"error", fault}, {"id", *id}});
            allRead = false;
        }
    }
    return allRead;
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

QJsonObject countsJson(const StoredCounts& counts)
{
    return {{"games", counts.games},
            {"reviews", counts.reviews},
            {"exercises", counts.exercises},
            {"results", counts.results},
            {"solved_tasks", counts.solvedTasks},
            {"puzzle_attempts", counts.puzzleAttempts},
            {"study_records", counts.studyRecords},
            {"repertoire_lines", counts.repertoireLines},
            {"repertoire_notes", counts.repertoireNotes},
            {"evaluations", counts.evaluations},
            {"problem_sets", counts.problemSets},
            {"problem_results", counts.problemResults},
            {"drafts", counts.drafts},
            {"own_names", counts.ownNames}};
}

void printPlayers(Database& database, const Options& options)
{
    for (const Profile& player : loadProfiles(database)) {
        const bool isRemoved = player.standing == Profile::Standing::Removed;
        const QString name = ProblemMessages::name(player);
        if (options.json)
            printJson({{"name", player.name}, {"removed", isRemoved}});
        else
            printLine(isRemoved ? Cli::tr("%1 (removed)").arg(name) : name);
    }
}

void printStatus(Database& database, Whose whose, const Options& options)
{
    database.check();
    const LibraryStatus status = statusOf(database, whose);
    if (options.json) {
        QJsonObject object = countsJson(status.readable);
        object["unreadable"] = status.unreadable();
        printJson(object);
        return;
    }
    printLine(Messages::counts(status.readable));
    if (status.unreadable() > 0)
        printLine(Messages::unreadable(status));
    for (const GameId id : status.unreadableGames)
        printLine(Cli::tr("  Game %1").arg(id));
    for (const GameId id : status.unreadableReviews)
        printLine(Cli::tr("  The review of game %1").arg(id));
}

void printRestored(const RestoreProgress& progress, const Options& options)
{
    if (!options.json) {
        printLine(Messages::restoreSummary(progress));
        return;
    }
    QJsonObject object = countsJson(progress.added);
    object["damaged"] = progress.isDamaged;
    printJson(object);
    if (progress.isDamaged || !progress.setAside.isEmpty())
        printError(Messages::restoreSummary(progress));
}

bool restore(Database& database, const QString& path, const Options& options)
{
    // A file of games, such as an export, is a backup of those.
    if (!looksLikeBackup(path))
        return importInput(database, path, options);
    Restorer restorer(path, database, options.profile.has_value());
    for (ProgressLine line; !restorer.isDone(); restorer.restoreSome(database))
        line.show(QStringLiteral("%1%").arg(100LL * restorer.progress().done
                                            / restorer.progress().steps));
    printRestored(restorer.progress(), options);
    return !restorer.progress().isDamaged;
}

bool repair(Database& database, const Options& options)
{
    try {
        database.check();
        printError(Cli::tr("The library file is sound, and was left as it is"));
        return true;
    } catch (const LibraryFailure& failure) {
        if (failure.problem().cause != LibraryProblem::Cause::Damaged)
            throw;
    }
    const RestoreProgress progress = salvage(database);
    printRestored(progress, options);
    return !progress.failure;
}

/// False if some of it could not be done.
bool runAction(Database& database, const Options& options)
{
    const QString action = options.arguments.value(0);
    const QStringList inputs = options.arguments.mid(1);
    const auto is = [&](QStringView name, int inputCount) {
        return action == name && inputs.size() == inputCount;
    };
    if (is(u"repair", 0))
        return repair(database, options);
    // A mistyped path must not leave a player behind.
    const bool canRead = std::ranges::any_of(
        inputs, [](const QString& input) { return input == u"-" || QFileInfo::exists(input); });
    const bool adds = action == u"import" || is(u"restore", 1);
    if (!adds || canRead)
        chooseProfile(database, options, adds);
    if (action == u"import" && !inputs.isEmpty())
        return std::ranges::count_if(
                   inputs,
                   [&](const QString& input) { return !importInput(database, input, options); })
               == 0;
    if (is(u"list", 0))
        return forEachStored(database, options,
                             [&](const StoredGame& stored) { printEntry(stored, options); });
    if (is(u"export", 0)) {
        Options plain = options;
        plain.json = false;
        return forEachStored(database, plain,
                             [](const StoredGame& stored) { writeText(sgfText(stored.game)); });
    }
    if (is(u"restore", 1))
        return restore(database, inputs.front(), options);
    if (is(u"backup", 1)) {
        const Whose whose = options.profile ? Whose::Player : Whose::Everyone;
        database.backUp(inputs.front(), whose);
        printStatus(database, whose, options);
    } else if (is(u"status", 0)) {
        printStatus(database, Whose::Player, options);
    } else if (is(u"players", 0)) {
        printPlayers(database, options);
    } else {
        throw UsageError(
            Cli::tr("library needs import INPUT, list, export, status, players, backup FILE, "
                    "restore FILE or repair"));
    }
    return true;
}

} // namespace

ExitStatus runLibrary(const Options& options)
{
    Database database;
    try {
        return runAction(database, options) ? ExitStatus::Done : ExitStatus::BadInput;
    } catch (const LibraryFailure& failure) {
        printError(Messages::libraryProblem(failure.problem()));
        if (failure.problem().cause == LibraryProblem::Cause::Damaged)
            printError(Cli::tr(
                "“library repair” keeps it aside, and carries what can be read into a new one."));
        return ExitStatus::BadInput;
    }
}

} // namespace banmen::cli
