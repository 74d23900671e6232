#include "formats/record/game_details.h"

#include "formats/io/text.h"
#include "formats/record/foreign_values.h"
#include "formats/record/info_text.h"

#include <QRegularExpression>

namespace banmen {

std::string titleOf(const Game& game)
{
    return cleanName(propertyOf(game.tree().notes(NodeId::Root), "GN"));
}

GameDetails detailsOf(const Game& game)
{
    const GameInfo& info = game.info();
    const std::vector<NodeId> line = game.tree().pathTo(game.mainLineEnd());
    const auto given = std::min<std::size_t>(info.givenPlies, line.size());
    return {titleOf(game), {info.players[Color::Black].name, info.players[Color::White].name},
            info.event,    cleanName(propertyOf(game.tree().notes(NodeId::Root), "RO")),
            info.date,     info.declared,
            info.ownColor, given > 0 ? game.moveNumber(line[given - 1]) : 0};
}

void setDetails(Game& game, const GameDetails& details)
{
    const GameDetails before = detailsOf(game);
    if (details.title != before.title)
        setProperty(game, NodeId::Root, "GN", cleanName(details.title));
    if (details.round != before.round)
        setProperty(game, NodeId::Root, "RO", cleanName(details.round));
    GameInfo& info = game.info();
    for (const Color color : bothColors)
        info.players[color].name = cleanName(details.names[color]);
    info.event = cleanName(details.event);
    info.date = isoDate(details.date);
    info.declared = details.result;
    info.ownColor = details.ownColor;
    // Whoever calls it their game says that this is how it went.
    info.isAnalysis = info.isAnalysis && !details.ownColor;
    info.givenPlies = 0;
    for (const NodeId node : game.tree().pathTo(game.mainLineEnd())) {
        if (!game.tree().move(node).isPass() && game.moveNumber(node) <= details.givenMoves)
            info.givenPlies = game.tree().ply(node);
    }
}

int movesGivenAt(GameKind game, std::string_view event)
{
    static const QRegularExpression xot(QStringLiteral("(?<![a-z])xot(?![a-z])"),
                                        QRegularExpression::CaseInsensitiveOption);
    constexpr int xotMoves = 8;
    const bool mayBe =
        game == GameKind::Othello && event.find_first_of("xX") != std::string_view::npos;
    return mayBe && text::toQString(event).contains(xot) ? xotMoves : 0;
}

} // namespace banmen
