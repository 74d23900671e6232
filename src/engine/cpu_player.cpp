#include "engine/cpu_player.h"

#include "engine/gomoku/classic.h"
#include "rules/hash_mix.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace banmen {
namespace {

/// A number in [0, 1) that depends on the seed and the stage of the game. The standard
/// distributions are not used, since they differ between libraries.
double draw(const MoveRequest& request)
{
    const auto stones = static_cast<std::uint64_t>(request.position.board().stoneCount());
    return static_cast<double>(hashMix(hashMix(request.seed) + stones) >> 11) * 0x1p-53;
}

Decision withoutSearch(Square move)
{
    return {{.move = move, .line = {move}}};
}

Square randomMove(const MoveRequest& request)
{
    const auto moves = request.position.legalMoves();
    return moves[static_cast<std::size_t>(draw(request) * static_cast<double>(moves.size()))];
}

/// Errs as a person does: the worse a move, the less likely it is.
const Candidate& choose(const std::vector<Candidate>& candidates, const Strength& strength,
                        const MoveRequest& request)
{
    if (strength.temperature <= 0)
        return candidates.front();

    const Position& position = request.position;
    std::vector<double> chances;
    for (const Candidate& candidate : candidates) {
        if (position.after(candidate.move).outcome() == winFor(position.toMove()))
            return candidate;
        const double loss = candidates.front().score - candidate.score;
        chances.push_back(std::max(strength.carelessness, std::exp(-loss / strength.temperature)));
    }
    std::partial_sum(chances.begin(), chances.end(), chances.begin());
    const auto drawn = std::ranges::lower_bound(chances, draw(request) * chances.back());
    return candidates[drawn - chances.begin()];
}

} // namespace

Decision CpuPlayer::decide(const MoveRequest& request, const std::stop_token& stop,
                           const ProgressHandler& progress)
{
    if (request.level == Level::random())
        return withoutSearch(randomMove(request));
    if (request.level == Level::classic())
        return withoutSearch(gomoku::classicMove(request.position));

    Engine& engine = engineFor(request.position.variant().game);
    Strength strength = engine.strength(request.level);
    strength.limits.threads = request.threads;
    if (request.time)
        strength.limits.time = request.time;
    if (request.level.number() < Level::strongest)
        engine.forget();

    const SearchResult result = engine.search(request.position, strength.limits, stop, progress);
    return {choose(result.candidates, strength, request), result};
}

Engine& CpuPlayer::engineFor(GameKind game)
{
    auto& engine = m_engines[game];
    if (!engine)
        engine = makeEngine(game);
    return *engine;
}

} // namespace banmen
