#include "controller/turns.h"

namespace banmen {
namespace {

bool isStop(const Game& game)
{
    return !lonePerson(game.info()) || game.playerToMove().isPerson();
}

} // namespace

std::optional<Game> afterUndo(const Game& game)
{
    Game earlier = game;
    do {
        if (earlier.justDeclared())
            earlier.retractInOpening();
        else if (!earlier.stepBack())
            return std::nullopt;
    } while (!isStop(earlier));
    return earlier;
}

std::optional<NodeId> redoTarget(const Game& game)
{
    Game later = game;
    if (!later.stepForward())
        return std::nullopt;
    while (!isStop(later) && later.stepForward()) {
    }
    return later.cursor();
}

std::optional<Color> lonePerson(const GameInfo& info)
{
    for (const Color color : bothColors) {
        if (info.players[color].isPerson() && !info.players[opponent(color)].isPerson())
            return color;
    }
    return std::nullopt;
}

} // namespace banmen
