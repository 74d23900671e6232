#include "engine/othello/othello_engine.h"

#include "engine/embedded.h"
#include "engine/levels.h"
#include "engine/opening_book.h"
#include "engine/othello/openings.h"
#include "engine/othello/search.h"
#include "rules/othello/othello_rules.h"

#include <cstdint>

namespace banmen::othello {
namespace {

// Depth, nodes, candidates, temperature in discs, carelessness, form, naivety.
constexpr LevelTable levels{{
    {1, 10'000, everyMove, 32, 0, 1.5, 1.3},
    {1, 10'000, everyMove, 5.4, 0, 2.5, 1.7},
    {2, 10'000, everyMove, 2.35, 0, 2.5, 2},
    {2, 10'000, everyMove, 1.28, 0, 2.5, 1.8},
    {3, 30'000, everyMove, 1.15, 0, 2.5, 0.9},
    {5, 100'000, 6, 1.15, 0, 2.5, 0},
    {7, 200'000, 4, 0.73, 0, 2.5, 0},
    {11, 130'000, 3, 0.48, 0, 2.5, 0},
    {60, 110'000, 1, 0, 0, 1, 0},
}};

constexpr int firstLevelWithBook = 8;
constexpr double bookTemperature = 0.75;

} // namespace

SearchResult OthelloEngine::search(const Position& position, const Limits& limits,
                                   std::stop_token stop, const ProgressHandler& progress)
{
    Budget budget(limits, std::move(stop));
    m_table.startSearch(limits.hashBytes);
    const Model& model = m_model != nullptr ? *m_model : Model::builtIn();
    Search search(discsOf(position), {model, m_table, budget}, limits.threads, m_instructions);
    return deepen(search, limits, budget, progress);
}

Strength OthelloEngine::strength(Level level) const
{
    Strength strength = strengthFrom(levels, level);
    if (level.number() >= firstLevelWithBook)
        strength.bookTemperature = bookTemperature;
    return strength;
}

std::optional<double> OthelloEngine::appealOf(const Position& position, Square move) const
{
    // Learners count discs, prize corners, and feel safe on the edge.
    const Bitboard square = bitAt(indexOf(move));
    const double place = (square & corners) != 0 ? 3 : (square & edges) != 0 ? 1.5 : 0;
    return place + std::popcount(discsOf(position).flips(indexOf(move)));
}

double OthelloEngine::movesToThinkAbout(const Position& position) const
{
    // Once the game is solved, the remaining moves take next to no time.
    constexpr int solvedEmpties = 20;
    return 2 + std::max(0, position.board().emptyCount() - solvedEmpties) / 2.0;
}

std::vector<Candidate> OthelloEngine::bookMoves(const Position& position) const
{
    return OpeningBook(embedded::othelloBook()).movesAt(position);
}

std::vector<Move> OthelloEngine::balancedOpening(const Variant& /*variant*/,
                                                 std::uint64_t seed) const
{
    return othello::balancedOpening(seed);
}

} // namespace banmen::othello
