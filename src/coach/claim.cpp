#include "coach/claim.h"

#include <algorithm>

namespace banmen {

ShownLine::ShownLine(const Position& start, std::vector<Move> moves,
                     std::optional<double> provedScore)
    : m_moves(std::move(moves)), m_positions{start}, m_provedScore(provedScore)
{
    for (const Move move : m_moves)
        m_positions.push_back(m_positions.back().after(move));
}

const Position& ShownLine::after(int ply) const
{
    return m_positions[std::min(ply, plies())];
}

std::optional<Square> ShownLine::stone(int ply) const
{
    return ply > plies() || m_moves[ply - 1].isPass() ? std::nullopt
                                                      : std::optional(m_moves[ply - 1].square());
}

std::optional<int> ShownLine::plyOf(Square square, Color color) const
{
    for (int ply = 1; ply <= plies(); ++ply) {
        if (stone(ply) == square && after(ply - 1).toMove() == color)
            return ply;
    }
    return std::nullopt;
}

ShownLine ShownLine::fromReply() const
{
    return {after(1), {m_moves.begin() + std::min(plies(), 1), m_moves.end()}, std::nullopt};
}

namespace claim {

bool wins(const Scene& scene)
{
    return scene.line.provedScore().value_or(0) > 0;
}

bool draws(const Scene& scene)
{
    return scene.line.provedScore() == 0;
}

bool loses(const Scene& scene)
{
    return scene.line.provedScore().value_or(0) < 0;
}

bool isOnMark(const Scene& scene)
{
    return scene.move() == scene.mark();
}

bool hasReply(const Scene& scene)
{
    return scene.line.stone(2).has_value();
}

bool repliesOnMark(const Scene& scene)
{
    return scene.line.stone(2) == scene.mark();
}

} // namespace claim

} // namespace banmen
