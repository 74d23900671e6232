#include "coach/tutor.h"

#include <cmath>
#include <numeric>

namespace banmen {

double Tutor::chanceOf(const Position& position, const Candidate& candidate) const
{
    if (const auto outcome = position.after(candidate.move).outcome())
        return pointsFor(position.toMove(), *outcome);

    const Features features = featuresOf(position, candidate);
    const Features factors = weights();
    const double logOdds =
        std::inner_product(features.begin(), features.end(), factors.begin(), 0.0);
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace banmen
