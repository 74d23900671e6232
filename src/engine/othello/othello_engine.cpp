#include "engine/othello/othello_engine.h"

#include "engine/levels.h"
#include "engine/othello/search.h"
#include "rules/othello/othello_rules.h"

namespace banmen::othello {
namespace {

constexpr int allMoves = squareCount;

// Depth, nodes, candidates, temperature in discs, carelessness.
constexpr LevelTable levels{{
    {1, 2'000, allMoves, 14, 0.1},
    {1, 2'000, allMoves, 5, 0.02},
    {2, 5'000, allMoves, 2.5, 0},
    {2, 10'000, allMoves, 1.2, 0},
    {3, 30'000, allMoves, 0.8, 0},
    {4, 100'000, 4, 0.5, 0},
    {6, 300'000, 3, 0.4, 0},
    {14, 500'000, 2, 0.3, 0},
    {18, 3'000'000, 2, 0.1, 0},
}};

} // namespace

SearchResult OthelloEngine::search(const Position& position, const Limits& limits,
                                   std::stop_token stop, const ProgressHandler& progress)
{
    Budget budget(limits, std::move(stop));
    m_table.resize(limits.hashBytes);
    Search search(discsOf(position), m_table, budget);
    return deepen(search, limits, budget, progress);
}

Strength OthelloEngine::strength(Level level) const
{
    return strengthFrom(levels, level);
}

} // namespace banmen::othello
