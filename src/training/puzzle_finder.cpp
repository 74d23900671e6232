#include "training/puzzle_finder.h"

#include "coach/prover.h"

#include <algorithm>

namespace banmen::training {

std::vector<Moment> momentsOfGame(Game game, Level weakest, Level strongest, Random& random,
                                  CpuPlayer& cpu)
{
    const auto drawn = [&] {
        return Level(weakest.number() + random.below(strongest.number() - weakest.number() + 1));
    };
    const ByColor<Level> levels{drawn(), drawn()};
    const std::uint64_t seed = random.below(INT32_MAX);
    // A game that nobody wins fills the board with stones that tell nothing.
    constexpr std::size_t longest = 70;
    std::vector<Moment> moments;
    while (!game.outcome() && moments.size() < longest) {
        const Decision decision =
            cpu.decide({game.position(), levels[game.position().toMove()], seed});
        moments.push_back({game, decision.search.candidates});
        game.play(decision.choice.move);
    }
    random.shuffle(std::span(moments));
    return moments;
}

std::vector<std::string> PuzzleFinder::ideasOf(const Puzzle& puzzle) const
{
    std::vector<std::string> ideas;
    for (const MoveReview& miss : nearMissesOf(puzzle.game.position(), puzzle.solution.front()))
        ideas.emplace_back(miss.idea()->id);
    return ideas;
}

std::vector<std::string> PuzzleFinder::themesOf(const Puzzle& puzzle,
                                                std::span<const std::string> ideas,
                                                const Quotas& quotas) const
{
    std::vector<std::string> themes = proverOf(puzzle.game.variant().game).themesOf(puzzle);
    const auto rarest = std::ranges::min_element(
        ideas, {}, [&](const std::string& idea) { return quotas.count(idea); });
    if (rarest != ideas.end())
        themes.insert(themes.begin() + (themes.front() == "counter_four" ? 1 : 0), *rarest);
    return themes;
}

} // namespace banmen::training
