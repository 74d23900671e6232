#include "coach/illustration.h"

#include "coach/judge.h"
#include "engine/cpu_player.h"
#include "rules/notation.h"

#include <algorithm>
#include <sstream>

namespace banmen {

Example exampleOf(GameKind game, const Idea& idea)
{
    Variant variant = defaultVariant(game);
    variant.rule = idea.exampleRule;
    Game played{Position(variant)};
    std::istringstream words{std::string(idea.example)};
    std::optional<Square> last;
    for (std::string word; words >> word; last = parseSquare(variant, word)) {
        if (last)
            played.play(*last);
    }
    return {played.position(), last.value()};
}

std::optional<MoveReview> contrastTo(const Position& position, Square best,
                                     const std::stop_token& stop)
{
    // A hint must not keep the player waiting.
    constexpr double effort = 0.15;
    constexpr std::array beginners{Level(3), Level(2), Level(2),       Level(1),
                                   Level(1), Level(1), Level::random()};

    CpuPlayer beginner;
    Judge judge(position.variant().game, effort);
    std::vector<Square> tried{best};
    for (std::uint64_t seed = 0; seed < beginners.size() && !stop.stop_requested(); ++seed) {
        const Square move = beginner
                                .decide({.position = position,
                                         .level = beginners[seed],
                                         .seed = seed,
                                         .useBook = false},
                                        stop)
                                .choice.move;
        if (std::ranges::count(tried, move) > 0)
            continue;
        tried.push_back(move);
        auto verdict = judge.review(position, move, stop);
        if (verdict && verdict->reason && !verdict->reason->idea->isOutcome
            && verdict->bestLine.front() == Move(best))
            return verdict;
    }
    return std::nullopt;
}

} // namespace banmen
