#include "engine/gomoku/search.h"

#include "engine/gomoku/score.h"

#include <algorithm>
#include <climits>

namespace banmen::gomoku {
namespace {

constexpr int deepestIteration = 60;

/// The start of a short win by fours, or `noPoint`.
Point firstOfFours(FourSearch& search)
{
    for (const int fours : {1, 2, 4}) {
        if (search.finds(fours, 50))
            return search.firstMove();
    }
    return search.findsQuickly() ? search.firstMove() : noPoint;
}

/// The expected play from the board on, as far as the table and the threats tell it.
std::vector<Move> expectedLine(ThreatBoard& board, FourSearch& fours, const Table& table)
{
    const Tactics tactics = tacticsOf(board);
    Point move = tactics.move;
    if (tactics.kind == Tactics::Kind::Open) {
        const auto known = table.find(board.key());
        move = known ? known->move : noPoint;
        if (move == noPoint && fours.findsQuickly())
            move = fours.firstMove();
    }
    if (!board.isEmpty(move) || !board.isLegal(move, board.toMove()))
        return {};
    if (tactics.plies == 1)
        return {squareOf(move)};

    board.play(move);
    std::vector<Move> line = expectedLine(board, fours, table);
    board.undo();
    line.insert(line.begin(), squareOf(move));
    return line;
}

} // namespace

Search::Search(const Position& position, const SearchContext& context, const Limits& limits)
    : m_tree(position, context),
      m_table(context.table),
      m_moves(listMoves(limits.candidates + static_cast<int>(limits.leftOut.size())))
{
    if (limits.alsoScore && std::ranges::count(rootMoves(), *limits.alsoScore) == 0)
        m_moves.push_back({{pointOf(*limits.alsoScore), static_cast<int>(m_moves.size())}});
    for (std::size_t place = 0; place < m_moves.size(); ++place)
        m_places[m_moves[place].pick.point] = static_cast<std::uint16_t>(place);
}

std::vector<Search::RootMove> Search::listMoves(int wanted)
{
    const ThreatBoard& board = m_tree.board();
    if (const int middle = board.variant().size / 2; board.stones().empty())
        return {{{pointOf({middle, middle})}}};

    // The network never learns to rate a win by fours, since the search does not ask it there.
    const Point urgent = tacticsOf(board).move;
    const Point first = urgent != noPoint ? urgent : firstOfFours(m_tree.fourSearch());
    std::vector<RootMove> moves;
    MovePicker picker(board, m_tree.evaluator(), m_tree.experience(), first, noPoint);
    while (const auto pick = picker.nextLikely(INT_MAX))
        moves.push_back({*pick});
    if (!moves.empty() && urgent != noPoint && wanted == 1)
        return {moves.front()};
    while (const auto pick = picker.nextOfAll())
        moves.push_back({*pick});

    // The moves that lose at once come last, for those who want more or have no other.
    RatedMoves room;
    const auto losing = m_tree.evaluator().rate(board.emptyPoints() - defences(board), room);
    std::ranges::stable_sort(losing, std::greater(), &RatedMove::logit);
    for (const RatedMove& move : losing) {
        if (std::ssize(moves) < wanted && move.point != first
            && board.isLegal(move.point, board.toMove()))
            moves.push_back({{move.point, static_cast<int>(moves.size())}});
    }
    return moves;
}

std::vector<Square> Search::rootMoves()
{
    std::vector<Square> squares(m_moves.size());
    std::ranges::transform(m_moves, squares.begin(),
                           [](const RootMove& move) { return squareOf(move.pick.point); });
    return squares;
}

int Search::searchMove(Square move, Iteration iteration, int alpha, int beta)
{
    RootMove& root = m_moves[m_places[pointOf(move)]];
    const ThreatBoard& board = m_tree.board();
    if (board.prospect(root.pick.point, board.toMove()).threat == Threat::Five)
        return winIn(1);

    const TreeSearch::Node node{iteration.depth * onePly, std::max(alpha, -winScore),
                                std::min(beta, winScore)};
    int score = alpha;
    if (node.isPrincipal()) {
        score = scoreNear(root.score.value_or(alpha), root.pick.point, node);
        root.score = score;
    } else if (root.score) {
        score = m_tree.scoreOf({root.pick.point, 1}, node);
    } else if (isLoss(alpha) || root.pick.gap <= maxGapAt(node.depth)) {
        score = m_tree.scoreOf(root.pick, node);
    }
    m_tree.nodes().report();
    return score;
}

/// Searches in a narrow window round the expected score, and widens it until the score fits.
int Search::scoreNear(int expected, Point move, TreeSearch::Node node)
{
    const int alpha = node.alpha;
    const int beta = node.beta;
    if (isProved(expected) || node.depth < 4 * onePly)
        return m_tree.scoreOf({move}, node);

    int width = 38;
    node.alpha = std::max(alpha, expected - width);
    node.beta = std::max(alpha, expected) + width;
    for (;; width *= 2) {
        const int score = m_tree.scoreOf({move}, node);
        if (m_tree.nodes().isSpent())
            return score;
        if (score <= node.alpha && node.alpha > alpha) {
            node.alpha = isLoss(score - width) ? alpha : std::max(alpha, score - width);
        } else if (score >= node.beta && node.beta < beta) {
            node.beta = isWin(score + width) ? beta : score + width;
            // That it is better than was thought matters more than by how much.
            node.depth = std::max(2 * onePly, node.depth - 41);
        } else {
            return score;
        }
    }
}

Candidate Search::describe(Square move, Iteration /*iteration*/, int score)
{
    Candidate candidate{.move = move,
                        .score = static_cast<double>(score),
                        .exact = isProved(score),
                        .line = {move},
                        .winningChance = winningChance(score)};
    if (score != winIn(1)) {
        m_tree.board().play(pointOf(move));
        std::ranges::copy(expectedLine(m_tree.board(), m_tree.fourSearch(), m_table),
                          std::back_inserter(candidate.line));
        m_tree.board().undo();
    }
    return candidate;
}

std::optional<Iteration> Search::nextIteration(Iteration last, int bestScore,
                                               const Limits& limits) const
{
    // Once the game is decided, a few more iterations look for a shorter way.
    const bool isSettled =
        isProved(bestScore) && last.depth >= std::min(winScore - std::abs(bestScore), 12);
    if (isSettled
        || last.depth >= std::min(deepestIteration, limits.depth.value_or(deepestIteration)))
        return last.depth == 0 ? std::optional(Iteration{1}) : std::nullopt;
    return Iteration{last.depth + 1};
}

} // namespace banmen::gomoku
