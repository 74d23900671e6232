#include "cli/options.h"

#include "cli/console.h"
#include "formats/io/text.h"
#include "formats/io/text_encoding.h"
#include "rules/notation.h"
#include "text/messages.h"
#include "text/usual_encoding.h"

#include <QRandomGenerator>

#include <climits>
#include <cstdint>

namespace banmen::cli {
namespace {

/// The option's value as `parse` reads it, or nothing if the option is absent.
template <typename Parse>
auto valueOf(const QCommandLineParser& parser, const char* name, Parse parse)
{
    using Value = decltype(parse(std::string()));
    const QString option = QString::fromLatin1(name);
    if (!parser.isSet(option))
        return Value();
    Value value = parse(parser.value(option).toLower().toStdString());
    if (!value)
        throw UsageError(Cli::tr("“%1” is not a value for --%2").arg(parser.value(option), option));
    return value;
}

auto integerIn(int least, int most)
{
    return [=](const std::string& word) {
        const auto number = text::toInt(word);
        return number >= least && number <= most ? number : std::nullopt;
    };
}

std::optional<Player> parsePlayer(const std::string& word)
{
    if (word == "human")
        return Player();
    const auto level = Level::parse(word);
    return level ? std::optional(Player{.kind = *level}) : std::nullopt;
}

std::optional<std::uint64_t> parseCount(const std::string& word)
{
    bool isNumber = false;
    const std::uint64_t count = text::toQString(word).toULongLong(&isNumber);
    return isNumber ? std::optional(count) : std::nullopt;
}

std::optional<std::pair<double, double>> parseLeads(const std::string& word)
{
    constexpr double most = 1000;
    const QString both = text::toQString(word);
    bool hasLower = false;
    bool hasUpper = false;
    const double lower = both.section(u',', 0, 0).toDouble(&hasLower);
    const double upper = both.section(u',', 1).toDouble(&hasUpper);
    return hasLower && hasUpper && -most <= lower && lower < upper && upper <= most
               ? std::optional(std::pair(lower, upper))
               : std::nullopt;
}

ReadOptions readOptionsFrom(const QCommandLineParser& parser)
{
    ReadOptions read{
        .game =
            valueOf(parser, "game", [](const auto& word) { return findByName(allGames, word); }),
        .size = valueOf(parser, "size", integerIn(1, maxBoardSize)),
        .rule =
            valueOf(parser, "rule", [](const auto& word) { return findByName(allRules, word); }),
    };
    read.encoding = parser.value(QStringLiteral("encoding")).toLatin1();
    if (parser.isSet(QStringLiteral("encoding")) && !isKnownEncoding(read.encoding))
        throw UsageError(Messages::readError(
            {ReadError::Cause::UnknownEncoding, parser.value(QStringLiteral("encoding"))}));
    read.usualEncoding = usualEncoding(
        Language::fromCode(parser.value(QStringLiteral("lang"))).value_or(Language::preferredBy()));
    read.joinsLines = parser.isSet(QStringLiteral("join"));

    const GameKind game = read.impliedGame().value_or(allGames.front());
    if (read.size && !supportsSize(game, *read.size))
        throw UsageError(
            Cli::tr("%1 has no board of size %2").arg(Messages::name(game)).arg(*read.size));
    if (read.rule && !traitsOf(game).hasRuleChoice)
        throw UsageError(Cli::tr("%1 has no choice of rules").arg(Messages::name(game)));
    return read;
}

GameSelection selectionFrom(const QCommandLineParser& parser)
{
    GameSelection selection{
        .player = parser.value(QStringLiteral("player")),
        .color =
            valueOf(parser, "color", [](const auto& word) { return findByName(bothColors, word); }),
        .since = valueOf(parser, "since", integerIn(1, 9999)),
        .until = valueOf(parser, "until", integerIn(1, 9999)),
        .includesCpu = parser.isSet(QStringLiteral("with-cpu"))};
    if (selection.color && selection.player.isEmpty())
        throw UsageError(Cli::tr("--color needs --player"));
    return selection;
}

} // namespace

Options Options::from(const QCommandLineParser& parser)
{
    return {
        .arguments = parser.positionalArguments().mid(1),
        .read = readOptionsFrom(parser),
        .json = parser.isSet(QStringLiteral("json")),
        .language =
            valueOf(parser, "lang",
                    [](const auto& word) { return Language::fromCode(text::toQString(word)); }),
        .format = valueOf(parser, "to",
                          [](const auto& word) { return findByName(allOutputFormats, word); }),
        .theme =
            valueOf(parser, "theme", [](const std::string& word) { return std::optional(word); }),
        .isDeep = parser.isSet(QStringLiteral("deep")),
        .level = valueOf(parser, "level", Level::parse),
        .players = {valueOf(parser, "black", parsePlayer), valueOf(parser, "white", parsePlayer)},
        .time = valueOf(parser, "time", parseSeconds),
        .threads = valueOf(parser, "threads", integerIn(1, mostThreads)).value_or(1),
        .seed =
            valueOf(parser, "seed", parseCount).value_or(QRandomGenerator::system()->generate64()),
        .useBook = !parser.isSet(QStringLiteral("no-book")),
        .lines = valueOf(parser, "lines", integerIn(1, everyMove)),
        .nodes = valueOf(parser, "nodes",
                         [](const std::string& word) {
                             return parseCount(word) > 0U ? parseCount(word) : std::nullopt;
                         }),
        .positions = valueOf(parser, "positions", integerIn(1, INT_MAX)),
        .selection = selectionFrom(parser),
        .profile = parser.isSet(QStringLiteral("profile"))
                       ? std::optional(parser.value(QStringLiteral("profile")))
                       : std::nullopt,
        .games = valueOf(parser, "games", integerIn(1, mostGames)),
        .leads = valueOf(parser, "sprt", parseLeads),
        .openings = parser.isSet(QStringLiteral("openings"))
                        ? std::optional(parser.value(QStringLiteral("openings")))
                        : std::nullopt,
        .timeout = valueOf(parser, "timeout", parseSeconds).value_or(Seconds(60)),
    };
}

Variant Options::variant() const
{
    return read.resolve(read.impliedGame().value_or(allGames.front()));
}

MoveRequest Options::request(const Position& position, Level cpu) const
{
    return {.position = position,
            .level = cpu,
            .seed = seed,
            .time = time,
            .threads = threads,
            .useBook = useBook,
            .nodes = nodes};
}

void addOptions(QCommandLineParser& parser)
{
    const auto add = [&](const char* name, const char* value, const QString& description) {
        parser.addOption({QString::fromLatin1(name), description, QString::fromLatin1(value)});
    };
    add("game", "GAME", Cli::tr("othello or gomoku. Otherwise taken from the input."));
    add("rule", "RULE", Cli::tr("Gomoku: freestyle, standard or renju."));
    add("size", "N", Cli::tr("Gomoku: the size of the board, 9 to 20."));
    add("level", "LEVEL",
        Cli::tr("random, classic, or 1 to 10. The default is 10, or 3 for play."));
    add("black", "PLAYER", Cli::tr("Who plays Black: human or a level."));
    add("white", "PLAYER", Cli::tr("Who plays White: human or a level."));
    add("time", "SECONDS", Cli::tr("The most time for each move."));
    add("threads", "N", Cli::tr("The most threads that a search may use."));
    add("seed", "N", Cli::tr("Makes the CPU's choices repeatable."));
    add("no-book", "", Cli::tr("Never takes a move from an opening book."));
    add("nodes", "N", Cli::tr("The most nodes for each move."));
    add("lines", "N", Cli::tr("For best: the N best moves, mirror images counted once."));
    add("positions", "N", Cli::tr("For book grow: how many more positions to search."));
    add("player", "NAME", Cli::tr("For explore: only this player's games."));
    add("color", "COLOR", Cli::tr("For explore: that player's colour, black or white."));
    add("since", "YEAR", Cli::tr("For explore: only games from this year on."));
    add("until", "YEAR", Cli::tr("For explore: only games up to this year."));
    add("with-cpu", "", Cli::tr("For explore: also games against the CPU."));
    add("games", "N", Cli::tr("For match: how many games. The default is 20."));
    add("sprt", "ELO,ELO", Cli::tr("For match: plays until it is clear which lead is nearer."));
    add("openings", "FILE", Cli::tr("For match: games to play on from, each with both colours."));
    add("timeout", "SECONDS", Cli::tr("For match: when a silent engine loses. The default is 60."));
    add("to", "FORMAT",
        Cli::tr("For convert: moves, sgf, ggf, pgn, obf, psq or lib. For review: sgf."));
    add("deep", "", Cli::tr("For review: looks deeper, and solves Othello from 24 empty squares."));
    add("theme", "THEME", Cli::tr("For puzzles: only those of a theme, such as parity."));
    add("encoding", "NAME", Cli::tr("The encoding of the input, such as Shift_JIS or GB18030."));
    add("join", "", Cli::tr("Reads all the lines of moves in a text as one game."));
    add("profile", "NAME", Cli::tr("Whose library to use. The default is the first player's."));
    add("json", "", Cli::tr("Writes one JSON object a line."));
    add("lang", "LANGUAGE", Language::listOfCodes());
    parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Cli::tr("Shows this help.")});
    parser.addOption(
        {{QStringLiteral("v"), QStringLiteral("version")}, Cli::tr("Shows the version.")});
}

Language languageFor(const QStringList& commandLine)
{
    QCommandLineParser parser;
    addOptions(parser);
    parser.parse(commandLine);
    if (parser.isSet(QStringLiteral("json")))
        return english;
    return Language::fromCode(parser.value(QStringLiteral("lang")))
        .value_or(Language::preferredBy());
}

std::optional<Seconds> parseSeconds(const std::string& word)
{
    constexpr double aYear = 365.0 * 24 * 3600;
    bool isNumber = false;
    const double seconds = text::toQString(word).toDouble(&isNumber);
    return isNumber && seconds > 0 && seconds < aYear ? std::optional(Seconds(seconds))
                                                      : std::nullopt;
}

void requireLevelFits(Level level, GameKind game)
{
    if (!level.canPlay(game))
        throw UsageError(Cli::tr("The level “%1” does not play %2")
                             .arg(text::toQString(level.name()), Messages::name(game)));
}

void requireProtocolFits(Protocol protocol, GameKind game)
{
    if (traitsOf(protocol).game != game)
        throw UsageError(Cli::tr("The protocol “%1” is not for %2")
                             .arg(text::toQString(nameOf(protocol)), Messages::name(game)));
}

} // namespace banmen::cli
