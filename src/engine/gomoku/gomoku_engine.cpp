#include "engine/gomoku/gomoku_engine.h"

#include "engine/gomoku/search.h"
#include "engine/levels.h"

namespace banmen::gomoku {
namespace {

// Depth, nodes, candidates, temperature in points, carelessness.
constexpr LevelTable levels{{
    {1, 2'000, 8, 200, 0.15},
    {1, 2'000, 6, 80, 0.02},
    {1, 5'000, 4, 30, 0},
    {2, 10'000, 4, 30, 0},
    {3, 20'000, 3, 20, 0},
    {4, 30'000, 3, 12, 0},
    {6, 50'000, 2, 8, 0},
    {8, 100'000, 2, 5, 0},
    {12, 250'000, 2, 2, 0},
}};

} // namespace

SearchResult GomokuEngine::search(const Position& position, const Limits& limits,
                                  std::stop_token stop, const ProgressHandler& progress)
{
    Budget budget(limits, std::move(stop));
    // The first nodes touch every large page of a new table before the budget is next checked, and
    // each page takes milliseconds. More than this would make a stop noticeably slow.
    m_table.startSearch(std::min(limits.hashBytes, 8 * mebibyte));
    Search search(position, m_table, budget);
    return deepen(search, limits, budget, progress);
}

Strength GomokuEngine::strength(Level level) const
{
    return strengthFrom(levels, level);
}

double GomokuEngine::movesToThinkAbout(const Position& position) const
{
    // Most games are decided early, but a full board must not find the clock empty.
    return std::min(20, 1 + position.board().emptyCount() / 2);
}

} // namespace banmen::gomoku
