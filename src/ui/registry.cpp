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

BoardSnapshot illustrate(const Variant& variant, std::string_view moves)
{
    GameBuilder builder{Position(variant)};
    playMoveList(moves, builder);
    return snapshotOf(builder.finish(), true);
}

} // namespace banmen
