#include "engine/gomoku/tree_search.h"

#include "engine/gomoku/score.h"

#include <algorithm>
#include <cstdint>

namespace banmen::gomoku {

namespace {

constexpr int deepest = UINT8_MAX;
// For each move of depth: how far above beta, and how far below alpha, an estimate must be to stand
// without a search.
constexpr int futilityMargin = 50;
constexpr int razorMargin = 120;

/// Moves a win or a loss `plies` further away.
int delayed(int score, int plies)
{
    if (isWin(score))
        return score - plies;
    return isLoss(score) ? score + plies : score;
}

/// Four times the logarithm to base two, roughly, of a positive number.
int logarithm(int number)
{
    const int whole = std::bit_width(static_cast<unsigned>(number)) - 1;
    return 4 * whole + (4 * number >> whole) % 4;
}

int mostMovesAt(int depth)
{
    return 2 + depth / onePly + depth * depth / (2 * onePly * onePly);
}

/// Half a move for each unit of gap, and more for late moves in deep searches.
int reductionOf(const MovePicker::Pick& pick, const TreeSearch::Node& node)
{
    const int lateness = logarithm(1 + node.depth / onePly) * logarithm(1 + pick.rank);
    int reduction = (50 * onePly * pick.gap / logitUnit + 25 * onePly * lateness / 33) / 100;
    if (node.expectsCut)
        reduction += onePly / 2;
    if (node.isPrincipal())
        reduction -= onePly / 2;
    return std::max(0, reduction);
}

bool settles(const HashEntry& known, const TreeSearch::Node& node)
{
    const bool isLower = known.bound == Bound::Lower || known.bound == Bound::Exact;
    const bool isUpper = known.bound == Bound::Upper || known.bound == Bound::Exact;
    const bool isDeepEnough = known.depth >= node.depth && !node.isPrincipal();
    return (isLower && known.score >= node.beta && (isDeepEnough || isWin(known.score)))
           || (isUpper && known.score <= node.alpha && (isDeepEnough || isLoss(known.score)));
}

/// The estimate, or an earlier search's score where that is known to be nearer the truth.
int bestGuess(const HashEntry& known)
{
    const Bound useful = known.score > known.staticEval ? Bound::Lower : Bound::Upper;
    return known.bound == useful || known.bound == Bound::Exact ? known.score : known.staticEval;
}

} // namespace

int maxGapAt(int depth)
{
    return 600 + 120 * depth / onePly;
}

TreeSearch::TreeSearch(const Position& position, const SearchContext& context)
    : m_board(position),
      m_evaluator(Evaluator::make(context.network, m_board, context.instructions)),
      m_table(context.table),
      m_nodes(context.budget),
      m_fourSearch(m_board, m_nodes)
{
}

int TreeSearch::scoreOf(const MovePicker::Pick& pick, const Node& node, int extension)
{
    const int depth = node.depth - onePly + extension;
    const auto reply = [&](int replyDepth, int beta, bool expectsCut) {
        return -search({replyDepth, -beta, -node.alpha, node.ply + 1, expectsCut});
    };

    m_table.prefetch(m_board.keyAfter(pick.point));
    m_board.play(pick.point);
    int score = node.alpha + 1;
    const int reduction = pick.rank > 0 && depth > 0 ? reductionOf(pick, node) : 0;
    if (reduction > 0)
        score = reply(depth - reduction, node.alpha + 1, true);
    if (score > node.alpha && (pick.rank > 0 || !node.isPrincipal()))
        score = reply(depth, node.alpha + 1, !node.expectsCut);
    if (score > node.alpha && node.isPrincipal())
        score = reply(depth, node.beta, false);
    m_board.undo();
    return score;
}

int TreeSearch::search(Node node)
{
    m_nodes.count();
    const Verdict verdict = verdictOn(m_board);
    switch (verdict.kind) {
    case Verdict::Kind::Won:
        return winIn(node.ply + verdict.plies);
    case Verdict::Kind::Lost:
        return -winIn(node.ply + verdict.plies);
    case Verdict::Kind::Forced:
        // The answer to a four costs no depth.
        return scoreOf({verdict.move}, node, onePly);
    case Verdict::Kind::Open:
        break;
    }
    if (m_board.emptyPoints().isEmpty() || m_nodes.isSpent())
        return 0;
    // Nothing from here can beat a shorter win that is known already.
    if (node.alpha >= winIn(node.ply + 3))
        return node.alpha;
    node.depth = std::clamp(node.depth, 0, deepest);
    return searchOpen(node);
}

int TreeSearch::searchOpen(Node node)
{
    const auto found = m_table.find(m_board.key());
    HashEntry known =
        found ? *found : HashEntry{.staticEval = static_cast<std::int16_t>(m_evaluator->score())};
    known.score = static_cast<std::int16_t>(delayed(known.score, node.ply));
    if (settles(known, node))
        return known.score;

    const int guess = bestGuess(known);
    const bool mayPrune = !node.isPrincipal() && !isWin(guess) && !isLoss(guess);
    if ((mayPrune || node.depth == 0) && guess - futilityMargin * node.depth / onePly >= node.beta)
        return guess;

    if (!found) {
        if (m_fourSearch.findsQuickly()) {
            const int score = winIn(node.ply + m_fourSearch.plies());
            remember(node, known.staticEval, {score, m_fourSearch.firstMove()}, Bound::Exact);
            return score;
        }
        m_table.store(m_board.key(), known);
    }
    if (node.depth == 0 || (mayPrune && guess + razorMargin * node.depth / onePly <= node.alpha))
        return guess;

    // No earlier search cared for this position, so it is unlikely to matter.
    if (known.move == noPoint && node.depth >= 4 * onePly)
        node.depth -= onePly;

    const Best best = searchMoves(node, known);
    if (best.score >= node.beta)
        remember(node, known.staticEval, best, Bound::Lower);
    else if (best.score > node.alpha)
        remember(node, known.staticEval, best, Bound::Exact);
    else
        remember(node, known.staticEval, {best.score, known.move}, Bound::Upper);
    return best.score;
}

TreeSearch::Best TreeSearch::searchMoves(Node node, const HashEntry& known)
{
    const int extension = isSingular(node, known) ? onePly : 0;
    const int maxGap = maxGapAt(node.depth);
    const int mostMoves = mostMovesAt(node.depth);
    // What is left when no move stops an open four. With no legal move at all, the game is drawn.
    Best best{-winIn(node.ply + 4)};
    bool hasMoved = false;

    MovePicker picker(m_board, *m_evaluator, known.move, node.excluded);
    for (;;) {
        auto pick = picker.nextLikely(maxGap);
        if (!pick && isLoss(best.score))
            pick = picker.nextOfAll();
        if (!pick || (pick->rank >= mostMoves && !isLoss(best.score)))
            break;

        hasMoved = true;
        const int score = scoreOf(*pick, node, pick->point == known.move ? extension : 0);
        if (score > best.score)
            best = {score, pick->point};
        if (score >= node.beta || m_nodes.isSpent())
            break;
        node.alpha = std::max(node.alpha, score);
    }
    return hasMoved || facesThree(m_board) ? best : Best{0};
}

/// Whether the remembered move is much better than all the others, and so deserves a closer look.
bool TreeSearch::isSingular(const Node& node, const HashEntry& known)
{
    if (node.depth < 6 * onePly || node.excluded != noPoint || known.move == noPoint
        || known.bound == Bound::Upper || known.depth < node.depth - 3 * onePly
        || isWin(known.score) || isLoss(known.score))
        return false;
    const int bar = known.score - 3 * node.depth / onePly;
    return searchMoves({node.depth / 2, bar - 1, bar, node.ply, node.expectsCut, known.move}, {})
               .score
           < bar;
}

void TreeSearch::remember(const Node& node, int staticEval, Best best, Bound bound)
{
    if (m_nodes.isSpent())
        return;
    m_table.store(m_board.key(),
                  {.score = static_cast<std::int16_t>(delayed(best.score, -node.ply)),
                   .staticEval = static_cast<std::int16_t>(staticEval),
                   .move = static_cast<std::uint16_t>(best.move),
                   .depth = static_cast<std::uint8_t>(node.depth),
                   .bound = bound});
}

} // namespace banmen::gomoku
