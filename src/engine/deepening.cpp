#include "engine/deepening.h"

#include <algorithm>

namespace banmen {
namespace {

struct ScoredMove {
    int score = 0;
    Candidate candidate;
};

/// The `wanted` best of `moves`, best first; of equals, the earlier. If the budget runs out, the
/// best of those that were finished.
std::vector<ScoredMove> searchRoot(RootSearch& search, const std::vector<Square>& moves, int depth,
                                   std::size_t wanted, const Budget& budget)
{
    std::vector<ScoredMove> best;
    for (const Square move : moves) {
        const bool full = best.size() == wanted;
        const int bar = full ? best.back().score : -infiniteScore;
        // A null window shows cheaply that most moves do not clear the bar.
        int score = full ? search.searchMove(move, depth, bar, bar + 1) : infiniteScore;
        if (score > bar && !budget.isSpent())
            score = search.searchMove(move, depth, bar, infiniteScore);
        if (budget.isSpent())
            break;
        if (score <= bar)
            continue;

        const auto place =
            std::ranges::upper_bound(best, score, std::greater(), &ScoredMove::score);
        best.insert(place, {score, search.describe(move, depth, score)});
        if (best.size() > wanted)
            best.pop_back();
    }
    return best;
}

void moveToFront(std::vector<Square>& moves, const std::vector<ScoredMove>& best)
{
    auto front = moves.begin();
    for (const ScoredMove& scored : best) {
        const auto found = std::ranges::find(moves, scored.candidate.move);
        std::rotate(front++, found, found + 1);
    }
}

} // namespace

SearchResult deepen(RootSearch& search, const Limits& limits, const Budget& budget,
                    const ProgressHandler& progress)
{
    std::vector<Square> moves = search.rootMoves();
    const auto wanted = std::clamp<std::size_t>(limits.candidates, 1, moves.size());
    SearchResult result{.candidates = {{.move = moves.front(), .line = {moves.front()}}}};

    std::optional<int> depth = 1;
    while (depth) {
        const auto best = searchRoot(search, moves, *depth, wanted, budget);
        // The last depth's favourites go first, so an unfinished depth that got through them
        // knows more than the last one did.
        if (best.size() == wanted) {
            result.candidates.clear();
            for (const ScoredMove& scored : best)
                result.candidates.push_back(scored.candidate);
            result.depth = *depth;
        }
        result.nodes = budget.nodes();
        result.elapsed = budget.elapsed();
        if (budget.isSpent())
            break;
        if (progress)
            progress(result);

        // With no choice to make, more thought would only refine the score.
        const bool obvious = moves.size() == 1 && limits.time && result.elapsed > *limits.time / 20;
        if (obvious || (limits.depth && *depth >= *limits.depth))
            break;
        moveToFront(moves, best);
        const auto next = search.nextDepth(*depth, best.front().score);
        depth = next && limits.depth && *next > *limits.depth ? *depth + 1 : next;
    }
    return result;
}

} // namespace banmen
