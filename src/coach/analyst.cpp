#include "coach/analyst.h"

#include "coach/tutor.h"
#include "engine/mirror_images.h"
#include "engine/opening_play.h"

#include <cmath>
#include <tuple>
#include <utility>

namespace banmen {

namespace {

bool isTrusted(const Position& position, const SearchResult& result)
{
    return tutorOf(position.variant().game).trusts(position, result.iteration)
           || result.candidates.front().exact;
}

void findBest(Engine& engine, const AnalysisRequest& request, Limits limits,
              const std::stop_token& stop, const Analyst::Handler& deepened)
{
    // What is known may have taken all of the time, which would then never get past it.
    const bool waitsForDepth = request.knownDepth > 0 && limits.time;
    if (waitsForDepth)
        limits.time.reset();
    std::stop_source enough;
    const std::stop_callback forward(stop, [&] { enough.request_stop(); });

    limits.candidates = request.movesWanted();
    limits = MirrorImages(request.position).onceEach(limits);
    // Of the last iteration, which is unfinished, the scores do not compare.
    std::ignore =
        engine.search(request.position, limits, enough.get_token(), [&](const SearchResult& soFar) {
            if (!isTrusted(request.position, soFar))
                return;
            Analysis analysis = analysisOf(request.position, limits, soFar);
            if (!request.leftOut.empty())
                analysis.scope = Analysis::Scope::Some;
            deepened(analysis);
            if (waitsForDepth && analysis.depth > request.knownDepth
                && soFar.elapsed > usualAnalysisTime)
                enough.request_stop();
        });
}

/// Scores every sensible move, and then looks ever deeper at ever fewer of the most even.
void findEven(Engine& engine, const AnalysisRequest& request, Limits limits,
              const std::stop_token& stop, const Analyst::Handler& deepened)
{
    constexpr int firstDepth = 4;
    constexpr int fewest = AnalysisOptions::mostLines;
    const Position& position = request.position;
    const std::vector<Square> legal = position.legalMoves();
    for (const Square move : legal) {
        if (!isNearStones(position.board(), move))
            limits.leftOut.push_back(move);
    }
    limits.candidates = everyMove;
    limits = MirrorImages(position).onceEach(limits);

    for (limits.depth = firstDepth; !limits.time || *limits.time > Seconds(); ++*limits.depth) {
        const SearchResult result = engine.search(position, limits, stop, {});
        if (limits.time)
            *limits.time -= result.elapsed;
        if (stop.stop_requested() || (limits.time && *limits.time <= Seconds()))
            return;
        const bool isLast =
            result.iteration.depth != limits.depth || result.iteration.confidence > 0;
        if (!isLast && !isTrusted(position, result))
            continue;

        Analysis analysis = analysisOf(position, limits, result);
        std::vector<Candidate>& moves = analysis.moves;
        std::ranges::stable_sort(moves, {},
                                 [](const Candidate& move) { return std::abs(move.score); });
        for (const auto kept = std::max<std::ptrdiff_t>(fewest, std::ssize(moves) * 2 / 3);
             std::ssize(moves) > kept; moves.pop_back())
            limits.leftOut.push_back(moves.back().move);
        moves.resize(std::min<std::size_t>(moves.size(), fewest));
        analysis.scope = Analysis::Scope::Some;
        deepened(analysis);
        if (isLast)
            return;
    }
}

} // namespace

Analysis analysisOf(const Position& position, const Limits& limits, const SearchResult& result)
{
    const bool listsAll =
        std::ssize(result.candidates) < limits.candidates
        || result.candidates.size() + limits.leftOut.size() >= position.legalMoves().size();
    return {.moves = result.candidates,
            .depth = result.iteration.depth,
            .scope = listsAll ? Analysis::Scope::All : Analysis::Scope::Best,
            .confidence = result.iteration.confidence};
}

void Analyst::analyse(const AnalysisRequest& request, const std::stop_token& stop,
                      const Handler& deepened)
{
    const AnalysisOptions& options = request.options;
    const GameKind game = request.position.variant().game;
    // A table never shrinks by itself.
    if (std::exchange(m_hashMebibytes, options.hashMebibytes) > options.hashMebibytes)
        m_engines.clear();
    auto& engine = m_engines[game];
    if (!engine)
        engine = makeEngine(game);

    const Limits limits{.time = options.isEndless ? std::nullopt : std::optional(usualAnalysisTime),
                        .threads = options.threads,
                        .leftOut = request.leftOut,
                        .hashBytes = options.hashMebibytes * mebibyte};
    (request.seeksEvenGame ? findEven : findBest)(*engine, request, limits, stop, deepened);
}

} // namespace banmen
