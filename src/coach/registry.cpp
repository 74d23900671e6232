#include "coach/gomoku/gomoku_handbook.h"
#include "coach/gomoku/gomoku_tutor.h"
#include "coach/othello/othello_handbook.h"
#include "coach/othello/othello_tutor.h"

namespace banmen {

const Tutor& tutorOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        break;
    case GameKind::Gomoku:
        return gomoku::tutor();
    }
    return othello::tutor();
}

const Handbook& handbookOf(GameKind game)
{
    switch (game) {
    case GameKind::Othello:
        break;
    case GameKind::Gomoku:
        return gomoku::handbook();
    }
    return othello::handbook();
}

} // namespace banmen
