#include "cli/commands/commands.h"
#include "cli/commands/profile_option.h"
#include "library/user_folders.h"
#include "stdio/streams.h"
#include "text/messages.h"

#include <algorithm>

namespace banmen::cli {
namespace {

struct Command {
    QStringView name;
    QStringView arguments;
    const char* description;
    ExitStatus (*run)(const Options&);
};

constexpr std::array commands{
    Command{u"play", u"[INPUT]",
            QT_TRANSLATE_NOOP("Cli", "Plays in the terminal. Type a move, undo or quit."), runPlay},
    Command{u"show", u"[INPUT…]",
            QT_TRANSLATE_NOOP("Cli", "Replays each game and draws where it ends."), runShow},
    Command{u"best", u"[INPUT…]",
            QT_TRANSLATE_NOOP("Cli", "Gives the CPU's move at the end of each game."), runBest},
    Command{u"solve", u"[INPUT…]",
            QT_TRANSLATE_NOOP("Cli", "Finds perfect play at Othello, or a forced win at Gomoku."),
            runSolve},
    Command{u"review", u"[INPUT…]",
            QT_TRANSLATE_NOOP("Cli", "Finds and explains the mistakes of each game."), runReview},
    Command{u"puzzles", u"", QT_TRANSLATE_NOOP("Cli", "Lists the built-in puzzles."), runPuzzles},
    Command{u"problems", u"ACTION",
            QT_TRANSLATE_NOOP("Cli", "Problem sets: check FILE, import FILE or list."),
            runProblems},
    Command{u"match", u"PLAYER PLAYER",
            QT_TRANSLATE_NOOP("Cli", "Has two levels or outside engines (gtp:COMMAND) play."),
            runMatch},
    Command{u"engine", u"nboard|gtp|gomocup",
            QT_TRANSLATE_NOOP("Cli", "Plays for another program, in that protocol."), runEngine},
    Command{u"perft", u"DEPTH",
            QT_TRANSLATE_NOOP("Cli", "Counts the leaves of Othello's game tree."), runPerft},
    Command{u"convert", u"INPUT… --to FORMAT",
            QT_TRANSLATE_NOOP("Cli", "Writes each game in another format."), runConvert},
    Command{
        u"explore", u"[INPUT…]",
        QT_TRANSLATE_NOOP("Cli", "Lists the games and values that are known for each next move."),
        runExplore},
    Command{u"book", u"ACTION",
            QT_TRANSLATE_NOOP("Cli", "Remembered values: import FILE, list, remove NAME, or grow "
                                     "[INPUT] --positions N."),
            runBook},
    Command{u"library", u"ACTION",
            QT_TRANSLATE_NOOP("Cli", "The window's games: import INPUT…, list, export, status, "
                                     "players, backup FILE, restore FILE or repair."),
            runLibrary},
};

QString commandList()
{
    QString list = Cli::tr("Commands:");
    for (const Command& command : commands) {
        const QString usage = QStringLiteral("%1 %2").arg(command.name, command.arguments);
        list +=
            QStringLiteral("\n  %1 %2").arg(usage.leftJustified(27), Cli::tr(command.description));
    }
    return list + QStringLiteral("\n\n")
           + Cli::tr("INPUT is a file, or - for standard input. Without one: the start position.");
}

ExitStatus run(const QStringList& commandLine)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Cli::tr("Othello and Gomoku on the command line."));
    parser.addPositionalArgument(QStringLiteral("COMMAND"), Cli::tr("One of the commands below."));
    addOptions(parser);
    if (!parser.parse(commandLine))
        throw UsageError(parser.errorText());

    if (parser.isSet(QStringLiteral("help"))) {
        printLine(parser.helpText() + u'\n' + commandList());
        return ExitStatus::Done;
    }
    if (parser.isSet(QStringLiteral("version"))) {
        printLine(QStringLiteral("banmen-cli " BANMEN_VERSION));
        return ExitStatus::Done;
    }

    const QString name = parser.positionalArguments().value(0);
    const auto* command = std::ranges::find(commands, QStringView(name), &Command::name);
    if (command == commands.end())
        throw UsageError(name.isEmpty() ? Cli::tr("A command is needed")
                                        : Cli::tr("“%1” is not a command").arg(name));
    const Options options = Options::from(parser);
    if (command->run != runLibrary)
        requireProfile(options);
    return command->run(options);
}

} // namespace
} // namespace banmen::cli

int main(int argc, char** argv)
{
    using namespace banmen::cli;

    const QCoreApplication application(argc, argv);
    banmen::stdio::prepareStreams();
    banmen::locateSettings();
    const banmen::Translator translator(languageFor(QCoreApplication::arguments()));

    reportExhaustion();
    ExitStatus status = ExitStatus::WrongUsage;
    try {
        status = run(QCoreApplication::arguments());
    } catch (const UsageError& error) {
        printError(error.message() + u'\n' + Cli::tr("See banmen-cli --help."));
    } catch (const banmen::LibraryFailure& failure) {
        printError(banmen::Messages::libraryProblem(failure.problem()));
        status = ExitStatus::BadInput;
    }
    if (!banmen::stdio::outputIsWhole()) {
        printError(Cli::tr("The output could not be written"));
        status = ExitStatus::BadInput;
    }
    return static_cast<int>(status);
}
