#include "rules/gomoku/gomoku_rules.h"
#include "rules/othello/othello_rules.h"

#include <cstdlib>

namespace banmen {

const Rules& rulesOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return othello::rules();
    case GameKind::Gomoku:
        return gomoku::rules();
    }
    std::abort();
}

} // namespace banmen
