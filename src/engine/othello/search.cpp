#include "engine/othello/search.h"

#include "engine/othello/evaluation.h"
#include "rules/hash_mix.h"

namespace banmen::othello {
namespace {

constexpr int noMove = -1;
/// With this few empty squares, ordering and hashing cost more than they save.
constexpr int lastSquares = 6;
/// A solve costs about as much as a midgame search that is this many plies shallower.
constexpr int solveAdvantage = 10;

std::uint64_t keyOf(Discs discs)
{
    return hashMix(hashMix(discs.own) ^ discs.other);
}

/// The quarters of the board with an odd number of empty squares. Moving there first tends to win
/// the last move in them.
Bitboard oddQuarters(Bitboard empty)
{
    constexpr Bitboard topLeft = 0x0f0f0f0f;
    Bitboard odd = 0;
    for (const Bitboard quarter : {topLeft, topLeft << 4, topLeft << 32, topLeft << 36}) {
        if (std::popcount(empty & quarter) % 2 == 1)
            odd |= quarter;
    }
    return odd;
}

MoveList<squareCount> orderedMoves(Discs discs, int depth, int hashMove)
{
    const bool solving = depth >= discs.emptyCount();
    const bool worthEvaluating = depth >= (solving ? 12 : 3);
    MoveList<squareCount> list;
    for (Bitboard moves = discs.legalMoves(); moves != 0;) {
        const int move = takeFirst(moves);
        const Discs next = discs.after(move);
        // Fewest replies first: a cramped opponent has a small tree, and is usually losing too.
        const Bitboard replies = next.legalMoves();
        int priority = -(std::popcount(replies) + std::popcount(replies & corners)) * discScore;
        if (worthEvaluating)
            priority = solving ? 3 * priority - evaluate(next) : -evaluate(next);
        list.add(move, move == hashMove ? infiniteScore : priority);
    }
    return list;
}

} // namespace

Search::Search(Discs root, HashTable& table, Budget& budget)
    : m_root(root), m_table(table), m_budget(budget)
{
}

std::vector<Square> Search::rootMoves()
{
    std::vector<Square> squares;
    for (Moves moves = orderedMoves(m_root, m_root.emptyCount() - 1, noMove); !moves.isEmpty();)
        squares.push_back(squareAt(moves.takeBest()));
    // Of two moves with one score the earlier is played, and that should be the one that ends it.
    std::ranges::stable_partition(
        squares, [this](Square square) { return m_root.after(indexOf(square)).isOver(); });
    return squares;
}

int Search::searchMove(Square move, int depth, int alpha, int beta)
{
    return -search(m_root.after(indexOf(move)), depth - 1, -beta, -alpha);
}

Candidate Search::describe(Square move, int depth, int score)
{
    Discs discs = m_root.after(indexOf(move));
    Candidate candidate{.move = move,
                        .score = static_cast<double>(score) / discScore,
                        .exact = depth >= m_root.emptyCount() || discs.isOver(),
                        .line = {move}};
    for (int ply = 1; ply < depth && !discs.isOver(); ++ply) {
        if (discs.legalMoves() == 0) {
            candidate.line.push_back(Move::pass());
            discs = discs.afterPass();
        }
        const auto entry = m_table.find(keyOf(discs));
        if (!entry || (discs.legalMoves() & bitAt(entry->move)) == 0)
            break;
        candidate.line.emplace_back(squareAt(entry->move));
        discs = discs.after(entry->move);
    }
    return candidate;
}

std::optional<int> Search::nextDepth(int depth, int bestScore) const
{
    const int empties = m_root.emptyCount();
    if (depth >= empties || bestScore == squareCount * discScore)
        return std::nullopt;
    return depth >= 4 && depth + solveAdvantage >= empties ? empties : depth + 1;
}

int Search::search(Discs discs, int depth, int alpha, int beta)
{
    const int empties = discs.emptyCount();
    if (depth >= empties && empties <= lastSquares)
        return solveLastSquares(discs, alpha, beta);

    m_budget.countNode();
    if (discs.legalMoves() == 0) {
        return discs.isOver() ? discs.finalMargin() * discScore
                              : -search(discs.afterPass(), depth, -beta, -alpha);
    }
    return depth == 0 ? evaluate(discs) : searchMoves(discs, depth, alpha, beta);
}

int Search::searchMoves(Discs discs, int depth, int alpha, int beta)
{
    const std::uint64_t key = keyOf(discs);
    const auto entry = m_table.find(key);
    if (entry && entry->decides(depth, alpha, beta))
        return entry->score;

    int best = -infiniteScore;
    int bestMove = noMove;
    for (Moves moves = orderedMoves(discs, depth, entry ? entry->move : noMove);
         !moves.isEmpty() && best < beta;) {
        const int move = moves.takeBest();
        const Discs next = discs.after(move);
        const int bar = std::max(alpha, best);
        const int ceiling = bestMove == noMove ? beta : bar + 1;
        int score = -search(next, depth - 1, -ceiling, -bar);
        if (score >= ceiling && score < beta)
            score = -search(next, depth - 1, -beta, -bar);
        if (m_budget.isSpent())
            return 0;
        if (score > best) {
            best = score;
            bestMove = move;
        }
    }
    m_table.store(HashEntry::of(key, bestMove, depth, best, alpha, beta));
    return best;
}

int Search::solveLastSquares(Discs discs, int alpha, int beta)
{
    m_budget.countNode();
    const Bitboard empty = discs.empty();
    const Bitboard odd = oddQuarters(empty);
    int best = -infiniteScore;
    for (Bitboard squares : {empty & odd, empty & ~odd}) {
        while (squares != 0 && best < beta) {
            const int move = takeFirst(squares);
            if (const Bitboard flipped = discs.flips(move); flipped != 0) {
                const Discs next = discs.after(move, flipped);
                best = std::max(best, -solveLastSquares(next, -beta, -std::max(alpha, best)));
            }
        }
    }
    if (best != -infiniteScore)
        return best;
    if (empty == 0 || discs.afterPass().legalMoves() == 0)
        return discs.finalMargin() * discScore;
    return -solveLastSquares(discs.afterPass(), -beta, -alpha);
}

} // namespace banmen::othello
