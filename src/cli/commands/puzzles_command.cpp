#include "cli/commands/commands.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "formats/plain/move_names.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"
#include "stdio/streams.h"
#include "study/puzzle_set.h"

namespace banmen::cli {
namespace {

void printPuzzle(const Puzzle& puzzle, const PuzzleSet::Entry& entry, const Options& options)
{
    const Variant& variant = puzzle.game.variant();
    if (!options.json) {
        printLine(QStringLiteral("%1  %2  %3  %4  %5 → %6")
                      .arg(entry.id, text::toQString(nameOf(variant.game)),
                           QString::number(entry.rating).rightJustified(4), entry.themes.join(u','),
                           namesOf(variant, puzzle.game.moves()),
                           namesOf(variant, puzzle.solution)));
        return;
    }
    QJsonObject object{{"id", entry.id},
                       {"game", text::toQString(nameOf(variant.game))},
                       {"record", text::toQString(sgfText(puzzle.game))},
                       {"goal", text::toQString(nameOf(puzzle.goal))},
                       {"solution", movesJson(variant, puzzle.solution)},
                       {"themes", QJsonArray::fromStringList(entry.themes)},
                       {"rating", entry.rating}};
    if (const auto lead = puzzle.score())
        object["score"] = *lead;
    printJson(object);
}

void requireTheme(const std::vector<GameKind>& games, const std::string& id)
{
    QStringList known;
    for (const GameKind game : games) {
        for (const auto& [theme, count] : PuzzleSet::builtIn(game).themes())
            known << text::toQString(theme.id);
    }
    if (!known.contains(text::toQString(id)))
        throw UsageError(Cli::tr("No puzzle has the theme “%1”. These are the themes: %2")
                             .arg(text::toQString(id), known.join(u' ')));
}

} // namespace

ExitStatus runPuzzles(const Options& options)
{
    if (!options.arguments.isEmpty())
        throw UsageError(Cli::tr("puzzles takes no input"));
    const auto only = options.read.impliedGame();
    const auto games = only ? std::vector{*only} : std::vector(allGames.begin(), allGames.end());
    if (options.theme)
        requireTheme(games, *options.theme);

    for (const GameKind game : games) {
        const PuzzleSet& set = PuzzleSet::builtIn(game);
        for (std::size_t index = 0; index < set.entries().size() && stdio::outputIsWhole();
             ++index) {
            const PuzzleSet::Entry& entry = set.entries()[index];
            if (options.theme && !entry.themes.contains(text::toQString(*options.theme)))
                continue;
            const Puzzle puzzle = set.at(index);
            if (const Rule rule = puzzle.game.variant().rule;
                options.read.rule.value_or(rule) == rule)
                printPuzzle(puzzle, entry, options);
        }
    }
    return ExitStatus::Done;
}

} // namespace banmen::cli
