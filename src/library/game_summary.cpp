#include "library/game_summary.h"

#include "formats/io/text.h"
#include "formats/record/game_details.h"
#include "library/packed_board.h"
#include "library/query.h"
#include "rules/notation.h"

namespace banmen {
namespace {

std::string textOf(const QVariant& value)
{
    return value.toString().toStdString();
}

} // namespace

GameSummary GameSummary::of(const Game& game)
{
    if (game.cursor() != game.mainLineEnd())
        return of(game.atMainLineEnd());
    const GameInfo& info = game.info();
    return {game.variant(),
            info.players,
            info.event,
            info.date,
            game.outcome(),
            game.tree().ply(game.cursor()),
            game.position().board(),
            info.assisted,
            titleOf(game),
            info.ownColor,
            info.isAnalysis};
}

QVariantList GameSummary::toRow() const
{
    QVariantList row{textValue(nameOf(variant.game)), variant.size,
                     textValue(nameOf(variant.rule))};
    std::string searchable = title + '\n' + event + '\n' + date;
    for (const Color color : bothColors) {
        const Player& player = players[color];
        row << textValue(player.name)
            << (player.isPerson() ? QVariant() : textValue(kindName(player.kind)));
        searchable +=
            '\n' + (player.isPerson() ? "" : "CPU " + kindName(player.kind) + ' ') + player.name;
    }
    row << textValue(event) << textValue(date) << outcomeValue(outcome) << moves << packed(board)
        << searchForm(text::toQString(searchable)) << assisted << textValue(title)
        << (ownColor ? textValue(nameOf(*ownColor)) : QVariant()) << isAnalysis;
    return row;
}

GameSummary GameSummary::fromRow(const Query& row)
{
    // Whatever a row holds, the result is a variant that can be drawn.
    Variant variant =
        defaultVariant(findByName(allGames, textOf(row[0])).value_or(allGames.front()));
    if (supportsSize(variant.game, row[1].toInt()))
        variant.size = row[1].toInt();
    variant.rule = findByName(allRules, textOf(row[2])).value_or(Rule::Freestyle);
    return {.variant = variant,
            .players = {{textOf(row[3]), kindNamed(textOf(row[4]))},
                        {textOf(row[5]), kindNamed(textOf(row[6]))}},
            .event = textOf(row[7]),
            .date = textOf(row[8]),
            .outcome = outcomeFrom(row[9]),
            .moves = row[10].toInt(),
            .board = unpacked(row[11].toByteArray(), variant.size),
            .assisted = row[13].toBool(),
            .title = textOf(row[14]),
            .ownColor = findByName(bothColors, textOf(row[15])),
            .isAnalysis = row[16].toBool()};
}

QString searchForm(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

QVariant outcomeValue(std::optional<Outcome> outcome)
{
    return outcome ? textValue(nameOf(*outcome)) : QVariant();
}

std::optional<Outcome> outcomeFrom(const QVariant& value)
{
    return findByName(allOutcomes, textOf(value));
}

} // namespace banmen
