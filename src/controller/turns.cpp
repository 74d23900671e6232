#include "controller/turns.h"

namespace banmen {
namespace {

bool isStop(const Game& game)
{
    return !lonePerson(game.info()) || game.playerToMove().isPerson();
}

} // namespace

std::optional<NodeId> undoTarget(const Game& game)
{
    for (Game earlier = game; earlier.stepBack();) {
        if (isStop(earlier))
            return earlier.cursor();
    }
    return std::nullopt;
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
