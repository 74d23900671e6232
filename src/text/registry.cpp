#include "text/gomoku/gomoku_words.h"
#include "text/othello/othello_words.h"

#include <cstdlib>

namespace banmen {

const GameWords& wordsOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        return othello::words();
    case GameKind::Gomoku:
        return gomoku::words();
    }
    std::abort();
}

} // namespace banmen
