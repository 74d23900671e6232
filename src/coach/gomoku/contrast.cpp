#include "coach/gomoku/contrast.h"

#include "engine/gomoku/moves.h"
#include "engine/gomoku/score.h"

namespace banmen::gomoku {

Branch::Branch(const Position& position, const Candidate& candidate)
    : move(pointOf(candidate.move)), score(candidate.score), after(position)
{
    for (const Move next : candidate.line)
        line.push_back(pointOf(next.square()));
    after.play(move);
}

bool Contrast::losesByForce() const
{
    return isLoss(played.score) && !isLoss(best.score);
}

bool Contrast::missesWin() const
{
    return isWin(best.score) && !isWin(played.score);
}

bool Contrast::isCalm() const
{
    return tacticsOf(board).kind == Tactics::Kind::Open && !facesThree(board);
}

} // namespace banmen::gomoku
