#include "cli/commands/commands.h"
#include "cli/commands/decision_report.h"
#include "cli/commands/inputs.h"
#include "cli/commands/profile_option.h"
#include "cli/report.h"
#include "engine/mirror_images.h"
#include "formats/io/text.h"
#include "rules/notation.h"
#include "study/opening_table.h"
#include "text/messages.h"
#include "text/opening_names.h"
#include "text/value_messages.h"

namespace banmen::cli {

namespace {

int countOf(const Continuation& games, Outcome outcome)
{
    return games.outcomes.at(static_cast<std::size_t>(outcome));
}

QJsonObject rowJson(const Position& position, const OpeningRow& row)
{
    constexpr std::array sources{"analysis", "imported", "book"};
    const Continuation& games = row.games;
    QJsonObject object{{"move", text::toQString(moveName(position.variant(), *games.move))},
                       {"games", games.games},
                       {"black", countOf(games, Outcome::BlackWins)},
                       {"draw", countOf(games, Outcome::Draw)},
                       {"white", countOf(games, Outcome::WhiteWins)},
                       {"score", QJsonValue()},
                       {"source", QJsonValue()}};
    if (row.values.empty())
        return object;
    const MoveValue& value = row.values.front();
    object["score"] = scoreForBlack(position, value.candidate);
    object["source"] = sources.at(static_cast<std::size_t>(value.source));
    object["exact"] = value.candidate.exact;
    object["depth"] = value.depth;
    object["line"] = movesJson(position.variant(), value.candidate.line);
    if (!value.name.isEmpty())
        object["from"] = value.name;
    if (value.bound != BookEntry::Bound::Exactly) {
        const bool isUpper =
            (value.bound == BookEntry::Bound::AtMost) == (position.toMove() == Color::Black);
        object["bound"] = isUpper ? "at_most" : "at_least";
    }
    return object;
}

void printRowsAsJson(const Position& position, const std::vector<OpeningRow>& rows)
{
    QJsonArray moves;
    for (const OpeningRow& row : rows) {
        moves << rowJson(position, row);
        if (row.values.empty() || row.values.front().source != MoveValue::Source::Imported)
            continue;
        // As the program that wrote the book reports them.
        for (const Candidate& image : MirrorImages(position).of(row.values.front().candidate)) {
            OpeningRow twin{{image.move}, {row.values.front()}};
            twin.values.front().candidate = image;
            if (twin.games.move != row.games.move)
                moves << rowJson(position, twin);
        }
    }
    printJson({{"moves", moves}});
}

void printRows(const Game& game, const std::vector<OpeningRow>& rows)
{
    const Position& position = game.position();
    if (rows.empty()) {
        printLine(Cli::tr("Nothing is known of this position"));
        return;
    }
    printLine(Cli::tr("Move, games (Black wins, draws, White wins), and value for %1:")
                  .arg(Messages::name(position.toMove())));
    for (const auto& [games, values] : rows) {
        QStringList notes{
            values.empty() ? QString() : ValueMessages::description(position, values.front()),
            position.check(*games.move) ? QString() : openingName(position.after(*games.move))};
        notes.removeAll(QString());
        const QString results = QStringLiteral("(%1, %2, %3)")
                                    .arg(countOf(games, Outcome::BlackWins))
                                    .arg(countOf(games, Outcome::Draw))
                                    .arg(countOf(games, Outcome::WhiteWins));
        printLine(QStringLiteral("%1 %2 %3 %4")
                      .arg(Messages::name(position.variant(), *games.move).leftJustified(4),
                           QString::number(games.games).rightJustified(6),
                           results.leftJustified(20), notes.join(QStringLiteral(" · "))));
    }
}

} // namespace

ExitStatus runExplore(const Options& options)
{
    Database database;
    chooseProfile(database, options);
    constexpr int gamesAtOnce = 1'000;
    for (ProgressLine progress; indexSomeGames(database, gamesAtOnce);)
        progress.show(
            Cli::tr("%Ln game(s) still to be indexed", nullptr, unindexedGames(database)));
    PositionLookup lookup(database, options.selection);
    ValueShelf shelf;
    return forEachGame(options, [&](const Game& game) {
        const Position& position = game.position();
        std::vector<OpeningRow> rows = openingRows(lookup.at(position), valuesAt(shelf, position));
        std::erase_if(rows, [](const OpeningRow& row) { return !row.games.move; });
        if (options.json)
            printRowsAsJson(position, rows);
        else
            printRows(game, rows);
        return std::nullopt;
    });
}

} // namespace banmen::cli
