#include "study/line_walk.h"

#include <algorithm>
#include <utility>

namespace banmen {

LineWalk::LineWalk(const Position& start, std::vector<Move> line, int step)
    : m_start(start), m_line(std::move(line)), m_step(std::min(step, length()))
{
}

BoardSnapshot LineWalk::snapshot() const
{
    Position position = m_start;
    std::vector<Square> stones;
    for (const Move next : std::span(m_line).first(m_step)) {
        position = position.after(next);
        if (!next.isPass())
            stones.push_back(next.square());
    }
    BoardSnapshot snapshot = snapshotOf(Game(position));
    snapshot.lastMove = stones.empty() ? std::nullopt : std::optional(stones.back());
    snapshot.stonesInOrder = std::move(stones);
    snapshot.isNumbered = true;
    return snapshot;
}

BoardSnapshot withVerdict(BoardSnapshot snapshot, const MoveReview& verdict)
{
    const Move best = verdict.bestLine.front();
    if (verdict.label > Label::Good && verdict.label != Label::Forced
        && snapshot.board.isEmpty(best.square()))
        snapshot.hint = best.square();
    if (verdict.reason) {
        snapshot.flagged = verdict.reason->squares;
        snapshot.commended = verdict.reason->betterSquares;
    }
    return snapshot;
}

} // namespace banmen
