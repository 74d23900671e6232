#include "engine/othello/search.h"

#include <algorithm>

namespace banmen::othello {
namespace {

constexpr int certain = 100;

/// The iterations to the end of the game.
struct SolvingIteration {
    int confidence; ///< The share of a normal distribution within `selectivity`.
    int selectivity;
    int fromEmpties; ///< With fewer, the next iteration is cheap enough without this one's help.
};
constexpr std::array<SolvingIteration, 4> solvingIterations{{
    {73, Horizon::usual, 18},
    {89, 16, 22},
    {99, 26, 27},
    {certain, Horizon::fullWidth, 0},
}};

Horizon horizonOf(Iteration iteration)
{
    const auto* const solving =
        std::ranges::find(solvingIterations, iteration.confidence, &SolvingIteration::confidence);
    return {iteration.depth,
            solving == solvingIterations.end() ? Horizon::usual : solving->selectivity};
}

} // namespace

Search::Search(Discs root, const SearchContext& context, int threads, Instructions instructions)
    : m_root(root), m_context(context), m_searcher(Searcher::make(context, threads, instructions))
{
}

std::vector<Square> Search::rootMoves()
{
    std::vector<Square> squares;
    for (Bitboard moves = m_root.legalMoves(); moves != 0;) {
        const int move = takeFirst(moves);
        m_guesses[move] = scoreOf(move, {.depth = 1}, -infiniteScore, infiniteScore);
        squares.push_back(squareAt(move));
    }
    // Of two moves with one score the earlier is played, and that should be the one that ends it.
    std::ranges::stable_sort(squares, std::greater(), [this](Square square) {
        return std::pair(m_root.after(indexOf(square)).isOver(), m_guesses[indexOf(square)]);
    });
    return squares;
}

int Search::searchMove(Square move, Iteration iteration, int alpha, int beta)
{
    const int index = indexOf(move);
    const int score = alpha + 1 == beta ? scoreOf(index, iteration, alpha, beta)
                                        : aspire(index, iteration, alpha, beta);
    m_guesses[index] = score;
    return score;
}

int Search::listMargin(Iteration iteration) const
{
    // With less, ProbCut now and then hides the best reply to a move, which then seems too good.
    constexpr int discs = 8;
    return iteration.confidence == certain ? 0 : discs * discScore;
}

int Search::aspire(int move, Iteration iteration, int alpha, int beta)
{
    // Final margins are even, so the first window of a solve holds just one of them.
    const bool solving = iteration.confidence > 0;
    const int grain = solving ? 2 * discScore : 1;
    const int guess = (std::max(m_guesses[move], alpha + grain) + grain / 2) & -grain;
    int width = solving ? grain : 6 * discScore;
    int low = std::max(alpha, guess - width);
    int high = std::min(beta, guess + width);
    for (int tries = 1;; ++tries) {
        const int score = scoreOf(move, iteration, low, high);
        if (m_context.budget.isSpent())
            return score;
        // A selective search may fail high and then low. Its windows must grow to end that.
        const bool isUnstable = iteration.confidence != certain && tries > 3;
        if (iteration.confidence != certain && tries > 1)
            width = std::min(2 * width, 2 * wipeOutScore);
        if (score <= low && low > alpha) {
            high = isUnstable ? high : std::min(beta, score + grain);
            low = std::max(alpha, score - width);
        } else if (score >= high && high < beta) {
            low = isUnstable ? low : std::max(alpha, score - grain);
            high = std::min(beta, score + width);
        } else {
            return score;
        }
    }
}

int Search::scoreOf(int move, Iteration iteration, int alpha, int beta)
{
    return -m_searcher->search(m_root.after(move), horizonOf(iteration).next(), -beta, -alpha)
                .score;
}

Candidate Search::describe(Square move, Iteration iteration, int score)
{
    return {.move = move,
            .score = static_cast<double>(score) / discScore,
            .exact = iteration.confidence == certain || m_root.after(indexOf(move)).isOver(),
            .line = lineFrom(move, iteration.depth)};
}

std::vector<Move> Search::lineFrom(Square move, int depth) const
{
    std::vector<Move> line{move};
    Discs discs = m_root.after(indexOf(move));
    for (int ply = 1; ply < depth && !discs.isOver(); ++ply) {
        if (discs.legalMoves() == 0) {
            line.push_back(Move::pass());
            discs = discs.afterPass();
        }
        const int next = m_context.table.find(keyOf(discs)).value_or(HashEntry()).moves[0];
        if (next == noMove || (discs.legalMoves() & bitAt(next)) == 0)
            break;
        line.emplace_back(squareAt(next));
        discs = discs.after(next);
    }
    return line;
}

std::optional<Iteration> Search::nextIteration(Iteration last, int /*bestScore*/,
                                               const Limits& limits) const
{
    const int empties = m_root.emptyCount();
    const int deepest = std::min(limits.depth.value_or(empties), empties);
    // Up to here, a midgame search learns more in its time than a search to the end.
    constexpr int solveAdvantage = 4;
    if (deepest == empties && last.depth + solveAdvantage >= empties) {
        for (const SolvingIteration& solving : solvingIterations) {
            if (solving.confidence > last.confidence && empties >= solving.fromEmpties)
                return Iteration{empties, solving.confidence};
        }
        return std::nullopt;
    }
    if (last.depth >= deepest)
        return std::nullopt;
    // Beyond the first few, each leaves an even number of empty squares. The evaluation favours
    // whoever moves last, so the iteration in between would mislead the next.
    const bool skips = last.depth >= 3 && (empties - last.depth) % 2 == 0;
    return Iteration{std::min(deepest, last.depth + (skips ? 2 : 1))};
}

} // namespace banmen::othello
