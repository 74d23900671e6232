#include "rules/game_lines.h"

namespace banmen {

void addLine(Game& game, std::span<const Move> line)
{
    const NodeId start = game.cursor();
    for (const Move move : line) {
        if (!move.isPass())
            game.play(move);
    }
    game.goTo(start);
}

std::vector<Move> lineTo(const Game& game, NodeId end)
{
    const MoveTree& tree = game.tree();
    std::vector<Move> line;
    for (const NodeId node : tree.pathTo(end)) {
        if (tree.ply(node) > tree.ply(game.cursor()))
            line.push_back(tree.move(node));
    }
    return line;
}

std::vector<Move> lineAhead(const Game& game)
{
    return lineTo(game, game.tree().lineEnd(game.cursor()));
}

} // namespace banmen
