#include "rules/gomoku/gomoku_rules.h"
#include "rules/othello/othello_rules.h"

namespace banmen {

const Rules& rulesOf(GameKind game)
{
    // In the order of GameKind.
    static const std::array<const Rules*, allGames.size()> registry{&othello::rules(),
                                                                    &gomoku::rules()};
    return *registry[static_cast<std::size_t>(game)];
}

} // namespace banmen
