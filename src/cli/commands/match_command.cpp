#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/match/match_report.h"
#include "formats/io/text.h"
#include "rules/hash_mix.h"
#include "stdio/streams.h"

#include <cstdint>

namespace banmen::cli {
namespace {

/// The games of --openings; nothing if any of them is bad.
std::optional<std::vector<Game>> readOpenings(Options options)
{
    std::vector<Game> openings;
    options.arguments = QStringList{*options.openings};
    const ExitStatus status = forEachGame(options, [&](const Game& game) -> std::optional<QString> {
        if (game.position().isOver())
            return Cli::tr("A finished game is no opening");
        openings.push_back(game);
        return std::nullopt;
    });
    return status == ExitStatus::Done ? std::optional(openings) : std::nullopt;
}

Game builtInOpening(const Variant& variant, std::uint64_t seed)
{
    Game game{Position(variant)};
    for (const Move move : makeEngine(variant.game)->balancedOpening(variant, seed))
        game.play(move);
    return game;
}

void requireFit(const Entrant& entrant, const Position& start)
{
    if (entrant.level) {
        requireLevelFits(*entrant.level, start.variant().game);
        return;
    }
    const Protocol protocol = entrant.settings.protocol;
    requireProtocolFits(protocol, start.variant().game);
    if (!traitsOf(protocol).takesSetUpPositions && !start.isUsualStart())
        throw UsageError(Cli::tr("The protocol “%1” cannot start from a set-up position")
                             .arg(text::toQString(nameOf(protocol))));
}

int gamesToPlay(const Options& options, int openings)
{
    constexpr int usual = 20;
    if (!options.leads)
        return options.games.value_or(usual);
    // An opening that came again might only repeat its games, which is no new evidence.
    return options.games.value_or(openings > 0 ? 2 * openings : mostGames);
}

} // namespace

ExitStatus runMatch(const Options& options)
{
    if (options.arguments.size() != 2)
        throw UsageError(Cli::tr("match takes two players, each a level or PROTOCOL:COMMAND"));
    const Entrant first = Entrant::parse(options.arguments[0], options);
    const Entrant second = Entrant::parse(options.arguments[1], options);

    const auto openings = options.openings ? readOpenings(options) : std::vector<Game>();
    if (!openings)
        return ExitStatus::BadInput;
    const auto openingFor = [&](int pair) {
        return openings->empty() ? builtInOpening(options.variant(), hashMix(options.seed) + pair)
                                 : (*openings)[pair % openings->size()];
    };
    for (int pair = 0; pair < std::max<std::ptrdiff_t>(1, std::ssize(*openings)); ++pair) {
        requireFit(first, openingFor(pair).start());
        requireFit(second, openingFor(pair).start());
    }

    Match match(first, second);
    std::optional<Sprt> test;
    if (options.leads)
        test = {options.leads->first, options.leads->second};
    const auto isDecided = [&] {
        return test && test->conclusion(match.standings()) != Sprt::Conclusion::Open;
    };
    const int games = gamesToPlay(options, static_cast<int>(openings->size()));
    for (int round = 0; round < games && !isDecided() && stdio::outputIsWhole(); ++round) {
        const Match::Played played =
            match.play(openingFor(round / 2), hashMix(options.seed) - round);
        if (options.json)
            printJson(playedJson(played, round + 1));
        else
            printLine(playedLine(played, round + 1));
    }

    const CpuTimes cpu{match.sides()[0].seat->retire(), match.sides()[1].seat->retire()};
    if (options.json)
        printJson(totalsJson(match, cpu, test));
    else
        printLine(u'\n' + totalsLines(match, cpu, test));
    return ExitStatus::Done;
}

} // namespace banmen::cli
