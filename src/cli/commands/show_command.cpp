#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "formats/plain/text_facts.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

void printGame(const Game& game)
{
    const auto& players = game.info().players;
    printLine(Messages::name(game.variant()));
    for (const Color color : bothColors) {
        if (players[color] != Player())
            printLine(QStringLiteral("%1: %2").arg(Messages::name(color),
                                                   Messages::playerName(players, color)));
    }
    if (game.info().opening)
        printLine(text::toQString(openingLine(game)).trimmed());
    QStringList moves;
    for (const Move move : game.moves())
        moves << Messages::name(game.variant(), move);
    // Moves that do not begin at the usual start are a comment to whoever reads this back.
    if (!moves.isEmpty())
        printLine((game.start().isUsualStart() ? "" : "# ") + moves.join(u' '));
    printLine(boardDiagram(game));
    printLine(statusLines(game) + u'\n');
}

} // namespace

ExitStatus runShow(const Options& options)
{
    return forEachRecord(options, [&](const Game& game, const QStringList& warnings) {
        if (options.json)
            printJson(gameJson(game, warnings));
        else
            printGame(game);
        return std::nullopt;
    });
}

} // namespace banmen::cli
