#include "formats/io/text_encoding.h"
#include "library/player_settings.h"
#include "library/profile_store.h"
#include "library/user_folders.h"
#include "play/new_games.h"
#include "rules/notation.h"
#include "stdio/streams.h"
#include "text/messages.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace banmen {
namespace {

constexpr int wrongUsage = 2;

/// The command line of the window. It is read before the display is opened, so that help and
/// complaints need none.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    std::optional<GameKind> game;
    std::optional<Language> language;
    QString file;
    QByteArray encoding;
    bool analyses = false;
    ProfileId player = PlayerSettings::remembered();

    /// The exit status, if there is no window to open.
    std::optional<int> parse(const QStringList& commandLine)
    {
        const QStringList arguments = withoutQtOptions(commandLine);
        QCommandLineParser untranslated;
        describe(untranslated);
        untranslated.parse(arguments);
        language = Language::fromCode(untranslated.value(QStringLiteral("lang")));
        const Translator translator(language.value_or(Language::preferredBy()));

        QCommandLineParser parser;
        describe(parser);
        if (!parser.parse(arguments))
            return complain(parser.errorText());
        if (parser.isSet(QStringLiteral("help")))
            return say(parser.helpText());
        if (parser.isSet(QStringLiteral("version")))
            return say(QStringLiteral("banmen " BANMEN_VERSION "\n"));

        if (parser.positionalArguments().size() > 1)
            return complain(tr("Only one file can be opened at a time"));
        file = parser.positionalArguments().value(0);
        game = findByName(allGames, parser.value(QStringLiteral("game")).toLower().toStdString());
        analyses = parser.isSet(QStringLiteral("analyse"));
        encoding = parser.value(QStringLiteral("encoding")).toLatin1();
        for (const auto& [option, known] :
             {std::pair(QStringLiteral("game"), game.has_value()),
              std::pair(QStringLiteral("encoding"), isKnownEncoding(encoding)),
              std::pair(QStringLiteral("lang"), language.has_value())}) {
            if (parser.isSet(option) && !known)
                return complain(
                    tr("“%1” is not a value for --%2").arg(parser.value(option), option));
        }
        return parser.isSet(QStringLiteral("profile"))
                   ? findPlayer(parser.value(QStringLiteral("profile")))
                   : std::nullopt;
    }

private:
    std::optional<int> findPlayer(const QString& name)
    {
        try {
            Database database;
            const auto found =
                QFile::exists(database.path()) ? findProfile(database, name) : std::nullopt;
            if (!found || found->standing != Profile::Standing::Present)
                return complain(tr("No player is called “%1”").arg(tidyName(name)));
            player = found->id;
            return std::nullopt;
        } catch (const LibraryFailure& failure) {
            complain(Messages::libraryProblem(failure.problem()));
            return 1;
        }
    }

    /// These, each with its value, are for QApplication.
    static QStringList withoutQtOptions(QStringList arguments)
    {
        for (const char* option :
             {"-platform", "-platformtheme", "-display", "-geometry", "-session", "-style"}) {
            if (const qsizetype at = arguments.indexOf(QLatin1String(option));
                at > 0 && at + 1 < arguments.size())
                arguments.remove(at, 2);
        }
        return arguments;
    }

    static void describe(QCommandLineParser& parser)
    {
        parser.setApplicationDescription(tr("Othello and Gomoku in a window."));
        parser.addPositionalArgument(QStringLiteral("FILE"), tr("A game record to open."),
                                     QStringLiteral("[FILE]"));
        parser.addOptions({
            {QStringLiteral("game"), tr("Begins a game against the CPU: othello or gomoku."),
             QStringLiteral("GAME")},
            {QStringLiteral("analyse"),
             tr("Opens Analyse: FILE, or else the start position of --game.")},
            {QStringLiteral("encoding"), tr("The encoding of FILE, such as Shift_JIS or GB18030."),
             QStringLiteral("NAME")},
            {QStringLiteral("profile"), tr("Opens the window for this player."),
             QStringLiteral("NAME")},
            {QStringLiteral("lang"), Language::listOfCodes(), QStringLiteral("LANGUAGE")},
            {{QStringLiteral("h"), QStringLiteral("help")}, tr("Shows this help.")},
            {{QStringLiteral("v"), QStringLiteral("version")}, tr("Shows the version.")},
        });
    }

    static void print(stdio::Stream stream, const QString& text)
    {
        stdio::joinParentConsole();
        stdio::prepareStreams();
        stdio::write(stream, text.toStdString());
    }

    static int say(const QString& text)
    {
        print(stdio::Stream::Output, text);
        return 0;
    }

    static int complain(const QString& text)
    {
        print(stdio::Stream::Errors, "banmen: " + text + u'\n');
        return wrongUsage;
    }
};

} // namespace
} // namespace banmen

int main(int argc, char** argv)
{
    banmen::locateSettings();
    QCoreApplication::setApplicationVersion(QStringLiteral(BANMEN_VERSION));

    QGuiApplication::setDesktopFileName(QStringLiteral("org.banmen.Banmen"));

    banmen::Launch launch;
    {
        const QCoreApplication withoutDisplay(argc, argv);
        if (const auto status = launch.parse(QCoreApplication::arguments()))
            return *status;
    }

    const QApplication application(argc, argv);
    banmen::PlayerSettings::choose(launch.player);
    banmen::LanguageSwitch languages(launch.language);
    banmen::MainWindow window(languages);
    if (launch.file.isEmpty() && launch.analyses) {
        banmen::AnalyseRoute route;
        if (launch.game)
            route.subject = banmen::EmptyBoard{
                banmen::GameSetup::load(banmen::PlayerSettings(), *launch.game).variant};
        window.navigator().go(route);
    } else if (launch.file.isEmpty() && launch.game) {
        banmen::playAgainstCpu(window.session(), *launch.game);
    }
    window.show();
    if (!launch.file.isEmpty())
        window.openFile(launch.file, {.game = launch.game, .encoding = launch.encoding});
    return QApplication::exec();
}
