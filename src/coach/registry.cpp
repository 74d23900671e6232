#include "coach/gomoku/gomoku_handbook.h"
#include "coach/gomoku/gomoku_tutor.h"
#include "coach/othello/othello_handbook.h"
#include "coach/othello/othello_tutor.h"

namespace banmen {

const Tutor& tutorOf(GameKind game)
{
    return game == GameKind::Othello ? othello::tutor() : gomoku::tutor();
}

const Handbook& handbookOf(GameKind game)
{
    return game == GameKind::Othello ? othello::handbook() : gomoku::handbook();
}

} // namespace banmen
