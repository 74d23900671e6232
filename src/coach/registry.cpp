#include "coach/gomoku/gomoku_tutor.h"
#include "coach/othello/othello_tutor.h"

#include <cmath>
#include <numeric>

namespace banmen {

double Tutor::chanceOf(const Position& position, const Candidate& candidate) const
{
    if (const auto outcome = position.after(candidate.move).outcome())
        return outcome == Outcome::Draw ? 0.5
                                        : static_cast<double>(outcome == winFor(position.toMove()));
    const Signs signs = signsOf(position, candidate);
    const Signs factors = weights();
    return 1
           / (1 + std::exp(-std::inner_product(signs.begin(), signs.end(), factors.begin(), 0.0)));
}

const Tutor& tutorOf(GameKind game)
{
    return game == GameKind::Othello ? othello::tutor() : gomoku::tutor();
}

} // namespace banmen
