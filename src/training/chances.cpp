#include "training/chances.h"

#include "engine/cpu_player.h"

#include <cmath>
#include <cstdint>
#include <numeric>

namespace banmen::training {
namespace {

struct ChanceSample {
    Features features;
    double result = 0; ///< For the side to move.
};

std::vector<ChanceSample> samplesOfGame(GameKind game, Random random)
{
    const Tutor& tutor = tutorOf(game);
    Variant variant = defaultVariant(game);
    if (traitsOf(game).hasRuleChoice)
        variant.rule = allRules[random.below(allRules.size())];
    const Level level(4 + random.below(3));
    ByColor<std::uint64_t> seeds;
    for (const Color color : {Color::White, Color::Black})
        seeds[color] = random.below(INT32_MAX);

    CpuPlayer cpu;
    const auto engine = makeEngine(game);
    Game played{Position(variant)};
    for (const Move move : engine->balancedOpening(variant, random.below(INT32_MAX)))
        played.play(move);
    std::vector<std::pair<Color, Features>> seen;
    while (!played.outcome()) {
        const Position position = played.position();
        if (random.chance(25)) {
            // As the coach would see it, with less work.
            const Limits limits = tutor.limits(position, 0.05);
            const Candidate best = engine->search(position, limits, {}, {}).candidates.front();
            seen.emplace_back(position.toMove(), tutor.featuresOf(position, best));
        }
        played.play(cpu.decide({position, level, seeds[position.toMove()]}).choice.move);
    }

    std::vector<ChanceSample> samples;
    samples.reserve(seen.size());
    for (const auto& [mover, features] : seen)
        samples.push_back({features, pointsFor(mover, *played.outcome())});
    return samples;
}

/// Logistic regression, by Newton's method on one weight at a time.
Features regression(const std::vector<ChanceSample>& samples)
{
    Features weights{};
    for (int step = 0; step < 600; ++step) {
        const std::size_t index = step % weights.size();
        double gradient = 0;
        double curvature = 1e-9;
        for (const auto& [features, result] : samples) {
            const double odds =
                std::inner_product(features.begin(), features.end(), weights.begin(), 0.0);
            const double chance = 1 / (1 + std::exp(-odds));
            gradient += (result - chance) * features[index];
            curvature += chance * (1 - chance) * features[index] * features[index];
        }
        weights[index] += gradient / curvature;
    }
    return weights;
}

} // namespace

Features fitChances(GameKind game, int games, Random random, const Workspace& workspace)
{
    std::vector<std::vector<ChanceSample>> byGame(games);
    workspace.forEach(
        games, [&](int index) { byGame[index] = samplesOfGame(game, random.branch(index)); });
    std::vector<ChanceSample> samples;
    for (const auto& some : byGame)
        samples.insert(samples.end(), some.begin(), some.end());
    return regression(samples);
}

} // namespace banmen::training
