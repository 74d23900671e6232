#include "formats/gomoku/gomoku_dialect.h"
#include "formats/othello/othello_dialect.h"

#include <cstdlib>

namespace banmen {

const Dialect& dialectOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return othello::dialect();
    case GameKind::Gomoku:
        return gomoku::dialect();
    }
    std::abort();
}

} // namespace banmen
