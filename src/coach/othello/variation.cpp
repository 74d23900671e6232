#include "coach/othello/variation.h"

#include <algorithm>

namespace banmen::othello {

Variation::Variation(Discs start, const std::vector<Move>& line) : m_steps{start}
{
    for (const Move next : line) {
        start = next.isPass() ? start.afterPass() : start.after(indexOf(next.square()));
        m_steps.push_back(m_steps.size() % 2 == 0 ? start : start.afterPass());
    }
}

Discs Variation::after(int ply) const
{
    return m_steps[std::min(ply, plies())];
}

Bitboard Variation::offered(int ply) const
{
    Bitboard squares = 0;
    for (int turn = 1; turn <= std::min(ply, plies()); turn += 2)
        squares |= otherMoves(turn);
    return squares;
}

std::optional<bool> Variation::endsIn(Bitboard region) const
{
    constexpr int farthest = 12;
    for (int ply = 1; ply <= std::min(plies(), farthest); ++ply) {
        if ((after(ply).empty() & region) == 0)
            return ply % 2 == 1;
    }
    return std::nullopt;
}

int Variation::openness(int ply) const
{
    int sum = 0;
    for (Bitboard discs = flipped(ply); discs != 0;)
        sum += std::popcount(neighborhood(bitAt(takeFirst(discs))) & after(ply).empty());
    return sum;
}

} // namespace banmen::othello
