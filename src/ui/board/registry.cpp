#include "formats/game_builder.h"
#include "formats/move_tokens.h"
#include "ui/gomoku/gomoku_look.h"
#include "ui/othello/othello_look.h"

namespace banmen {

const GameLook& lookOf(GameKind game)
{
    // In the order of GameKind.
    static const std::array<const GameLook*, allGames.size()> registry{&othello::look(),
                                                                       &gomoku::look()};
    return *registry[static_cast<std::size_t>(game)];
}

Game gameAfter(const Variant& variant, std::string_view moves)
{
    GameBuilder builder{Position(variant)};
    playMoveList(moves, builder);
    return builder.finish();
}

BoardSnapshot illustrate(const Variant& variant, std::string_view moves)
{
    return snapshotOf(gameAfter(variant, moves), true);
}

} // namespace banmen
