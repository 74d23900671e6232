#include "coach/othello/contrast.h"

#include "coach/othello/regions.h"

#include <algorithm>

namespace banmen::othello {

namespace {

int leadInSafeMoves(const Variation& line, int ply)
{
    return std::popcount(safeMovesOf(line.after(ply)))
           - std::popcount(safeMovesOf(line.after(ply - 1).afterPass()));
}

double leadInRoom(Discs discs)
{
    const Bitboard frontier = neighborhood(discs.empty()) & ~edges;
    const auto potentialMoves = [&](Bitboard against) {
        return std::popcount(neighborhood(against) & discs.empty());
    };
    return std::popcount(discs.other & frontier) - std::popcount(discs.own & frontier)
           + 0.5 * (potentialMoves(discs.other) - potentialMoves(discs.own));
}

/// The mean over so many turns.
double leadIn(const Variation& line, int turns)
{
    double sum = 0;
    for (int ply = 2; ply <= 2 * turns; ply += 2)
        sum += leadInSafeMoves(line, ply)
               + (leadInRoom(line.after(ply - 1)) + leadInRoom(line.after(ply))) / 2;
    return sum / turns;
}

} // namespace

Contrast::Contrast(Discs position, const Candidate& bestMove, const Candidate& playedMove)
    : start(position),
      best(position, bestMove.line),
      played(position, playedMove.line),
      losesWin(bestMove.exact && playedMove.exact && bestMove.score > 0 && playedMove.score <= 0),
      isExact(bestMove.exact && playedMove.exact)
{
    const int turns = std::min({nearPlies, best.plies(), played.plies()}) / 2;
    if (turns > 0)
        cramp = leadIn(best, turns) - leadIn(played, turns);
}

Bitboard safeMovesOf(Discs discs)
{
    const Bitboard guarded = corners & ~discs.afterPass().legalMoves();
    Bitboard safe = 0;
    for (Bitboard moves = discs.legalMoves() & ~(xSquares & neighborhood(corners & discs.empty()));
         moves != 0;) {
        const int move = takeFirst(moves);
        safe |= (discs.after(move).legalMoves() & guarded) == 0 ? bitAt(move) : 0;
    }
    return safe;
}

} // namespace banmen::othello
