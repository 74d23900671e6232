#include "coach/analyst.h"

#include "coach/tutor.h"

#include <tuple>

namespace banmen {

void Analyst::analyse(const Position& position, const std::stop_token& stop,
                      const Handler& deepened)
{
    const GameKind game = position.variant().game;
    auto& engine = m_engines[game];
    if (!engine)
        engine = makeEngine(game);

    const Tutor& tutor = tutorOf(game);
    const auto report = [&](const SearchResult& soFar) {
        if (!tutor.trusts(position, soFar.iteration) && !soFar.candidates.front().exact)
            return;
        Analysis analysis{soFar.candidates, soFar.iteration.depth};
        for (Candidate& move : analysis.moves) {
            if (!move.exact || !move.winningChance)
                move.winningChance = tutor.chanceOf(position, move);
        }
        deepened(analysis);
    };
    const Limits limits{.time = Seconds(30),
                        .candidates = position.traits().fewLegalMoves ? everyMove : 5,
                        .hashBytes = 16 * mebibyte};
    // Of the last iteration, which is unfinished, the scores do not compare.
    std::ignore = engine->search(position, limits, stop, report);
}

} // namespace banmen
