#include "engine/gomoku/tree_search.h"

#include "engine/gomoku/score.h"

#include <algorithm>
#include <cstdint>

// The numbers were tuned together, by SPSA over games at a fixed number of nodes.

namespace banmen::gomoku {

namespace {

/// The table rounds depths up to this.
constexpr int storedDepthUnit = onePly / 4;
constexpr int deepest = UINT8_MAX * storedDepthUnit;
constexpr int shallowest = 16;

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
    return (370 + 150 * depth / onePly + 62 * depth / onePly * depth / onePly) / 100;
}

/// How far above beta an estimate must be to stand without a search.
int futilityMargin(const TreeSearch::Node& node)
{
    return 16 + (48 + 22 * node.depth / (10 * onePly)) * node.depth / onePly
           + (node.facesThree ? 26 : 0);
}

/// The same, below alpha.
int razorMargin(int depth)
{
    return std::max(0, 158 * depth / onePly - 38);
}

/// Half a move for each unit of gap, and more for late moves in deep searches.
int reductionOf(const MovePicker::Pick& pick, Threat made, const TreeSearch::Node& node)
{
    const int lateness = logarithm(1 + node.depth / onePly) * logarithm(1 + pick.rank);
    return 55 * pick.gap / logitUnit + 42 * lateness / 100 - 44 + (node.expectsCut ? 63 : 0)
           - (node.isPrincipal() ? 12 : 0) - (made >= Threat::Four ? 13 : 0);
}

/// A third of a move for each 100 points that the estimate after a move falls short of alpha.
int reductionFor(int shortfall)
{
    return 33 * std::clamp(shortfall, -285, 285) / 100;
}

/// A three forces the play, so that it and its answer cost less depth.
int extensionOf(Threat made, bool answersThree)
{
    if (made >= Threat::Four)
        return 0;
    if (answersThree)
        return 72;
    return made == Threat::Three ? 49 : 0;
}

bool mayPrune(int guess, const TreeSearch::Node& node)
{
    return !node.isPrincipal() && !isProved(guess);
}

/// A node deserves less depth if no search has found a move for it, or its result looks clear.
int depthDeserved(const TreeSearch::Node& node, int guess, bool hasMove)
{
    int depth = node.depth;
    if (!hasMove && depth >= 3 * onePly)
        depth -= (node.isPrincipal() ? 34 : 0) + (node.expectsCut ? 53 : 0);
    if (mayPrune(guess, node) && depth >= 2 * onePly)
        depth -= (7 * std::clamp(guess - node.beta, 0, 400)
                  + 15 * std::clamp(node.alpha - guess, 0, 400))
                 / 100;
    return depth;
}

/// A score that reaches beta without a full search is trusted only halfway.
int tempered(int score, int beta)
{
    return isProved(score) || isProved(beta) ? score : (score + beta) / 2;
}

} // namespace

int maxGapAt(int depth)
{
    return 577 + 252 * depth / onePly;
}

/// The estimate, or an earlier search's score where that is known to be nearer the truth.
int TreeSearch::Known::guess() const
{
    const Bound useful = score > estimate ? Bound::Lower : Bound::Upper;
    return bound == useful || bound == Bound::Exact ? score : estimate;
}

/// The score, if the table has it or the guess is far enough above beta.
std::optional<int> TreeSearch::Known::scoreFor(const Node& node) const
{
    const bool isLower = bound == Bound::Lower || bound == Bound::Exact;
    const bool isUpper = bound == Bound::Upper || bound == Bound::Exact;
    const bool isDeepEnough = depth * storedDepthUnit >= node.depth && !node.isPrincipal();
    if ((isLower && score >= node.beta && (isDeepEnough || isWin(score)))
        || (isUpper && score <= node.alpha && (isDeepEnough || isLoss(score))))
        return score;

    const int likely = guess();
    if (node.depth == 0)
        return likely >= node.beta ? std::optional(likely) : std::nullopt;
    return mayPrune(likely, node) && likely - futilityMargin(node) >= node.beta
               ? std::optional(tempered(likely, node.beta))
               : std::nullopt;
}

TreeSearch::TreeSearch(const Position& position, const SearchContext& context)
    : m_board(position),
      m_evaluator(Evaluator::make(context.network, m_board, context.instructions)),
      m_table(context.table),
      m_nodes(context.budget),
      m_fourSearch(m_board, m_nodes)
{
}

/// For a position `ply` stones from the root. The table is given the estimate if it has nothing.
template <typename Estimate>
TreeSearch::Known TreeSearch::lookUp(std::uint64_t key, Stone last, int ply, Estimate estimate)
{
    auto entry = m_table.find(key);
    if (!entry) {
        entry = {.staticEval = static_cast<std::int16_t>(estimate())};
        m_table.store(key, *entry);
    }
    entry->score = static_cast<std::int16_t>(delayed(entry->score, ply));
    return {*entry, std::clamp(entry->staticEval + m_experience.correctionAfter(last),
                               -largestEstimate, largestEstimate)};
}

int TreeSearch::scoreOf(const MovePicker::Pick& pick, const Node& node, int extension)
{
    const Stone stone{pick.point, m_board.toMove()};
    const std::uint64_t key = m_board.keyAfter(pick.point);
    m_table.prefetch(key);
    const Threat made = m_board.prospect(stone.point, stone.color).threat;
    const auto reply = [&](int depth, int beta, bool expectsCut) {
        return Node{.depth = depth < shallowest ? 0 : std::min(depth, deepest),
                    .alpha = -beta,
                    .beta = -node.alpha,
                    .ply = node.ply + 1,
                    .expectsCut = expectsCut,
                    .facesThree = made == Threat::Three};
    };

    int depth = node.depth - onePly + extension;
    const bool isScouted = pick.rank > 0 || !node.isPrincipal();
    const bool mayReduce = pick.rank > 0 && depth >= shallowest;
    int reduction = mayReduce ? reductionOf(pick, made, node) : 0;
    // The table or the estimate shows at once that most moves are too weak, and those are never
    // played on the board. Fours and their answers always are.
    if (isScouted && made < Threat::Four
        && m_board.points(Threat::Five, opponent(stone.color)).isEmpty()) {
        const Known known =
            lookUp(key, stone, node.ply + 1, [&] { return m_evaluator->scoreAfter(pick.point); });
        reduction += mayReduce ? reductionFor(node.alpha + known.estimate) : 0;
        const auto score =
            known.scoreFor(reply(depth - std::max(0, reduction), node.alpha + 1, true));
        if (score && -*score <= node.alpha) {
            m_nodes.count();
            return -*score;
        }
    }

    m_board.play(pick.point);
    int score = node.alpha + 1;
    if (reduction > 0) {
        score = -search(reply(depth - reduction, node.alpha + 1, true));
        // A move that surprises deserves a closer look.
        if (score > node.alpha + 40 && node.ply > 0)
            depth = std::min(depth + 33, node.depth - 12);
    }
    if (score > node.alpha && isScouted)
        score = -search(reply(depth, node.alpha + 1, !node.expectsCut));
    if (score > node.alpha && node.isPrincipal())
        score = -search(reply(depth, node.beta, false));
    m_board.undo();
    return score;
}

int TreeSearch::search(Node node)
{
    m_nodes.count();
    const Tactics tactics = tacticsOf(m_board);
    switch (tactics.kind) {
    case Tactics::Kind::Won:
        return winIn(node.ply + tactics.plies);
    case Tactics::Kind::Lost:
        return -winIn(node.ply + tactics.plies);
    case Tactics::Kind::Forced:
        // The answer to a four costs no depth.
        return scoreOf({tactics.move}, node, onePly);
    case Tactics::Kind::Open:
        break;
    }
    if (m_board.emptyPoints().isEmpty() || m_nodes.isSpent())
        return 0;
    // Nothing from here can beat a shorter win that is known already.
    if (node.alpha >= winIn(node.ply + 3))
        return node.alpha;
    return searchOpen(node);
}

int TreeSearch::searchOpen(Node node)
{
    node.facesThree = node.depth > 0 && facesThree(m_board);
    Known known =
        lookUp(m_board.key(), m_board.lastStone(), node.ply, [&] { return m_evaluator->score(); });
    if (const auto score = known.scoreFor(node))
        return *score;

    if (known.bound == Bound::Unvisited) {
        const bool wins = m_fourSearch.findsQuickly();
        known.bound = wins ? Bound::Exact : Bound::None;
        if (wins) {
            known.score = static_cast<std::int16_t>(winIn(m_fourSearch.plies()));
            known.move = static_cast<std::uint16_t>(m_fourSearch.firstMove());
            known.depth = static_cast<std::uint8_t>(node.depth / storedDepthUnit);
        }
        m_table.store(m_board.key(), static_cast<const HashEntry&>(known));
        if (wins)
            return delayed(known.score, node.ply);
    }
    const int guess = known.guess();
    if (node.depth == 0 || (mayPrune(guess, node) && guess + razorMargin(node.depth) <= node.alpha))
        return guess;

    Node shallower = node;
    shallower.depth = depthDeserved(node, guess, known.move != noPoint);
    Best best = searchMoves(shallower, known);
    if (best.score >= node.beta)
        best.score = tempered(best.score, node.beta);
    if (!m_nodes.isSpent())
        remember(node, known, best);
    return best.score;
}

TreeSearch::Best TreeSearch::searchMoves(const Node& node, const Known& known)
{
    const auto bar = singularBar(node, known);
    if (!bar)
        return tryMoves(node, known, 0);

    Node rivals = node;
    rivals.depth /= 2;
    rivals.alpha = *bar - 1;
    rivals.beta = *bar;
    rivals.excluded = known.move;
    if (tryMoves(rivals, {{}, known.estimate}, 0).score < *bar)
        return tryMoves(node, known, 40);
    // Where two moves refute, one of them will hold.
    return *bar >= node.beta && !node.isPrincipal() ? Best{*bar, known.move}
                                                    : tryMoves(node, known, 0);
}

TreeSearch::Best TreeSearch::tryMoves(Node node, const Known& known, int singularExtension)
{
    const int maxGap = maxGapAt(node.depth);
    const int mostMoves = mostMovesAt(node.depth);
    // The further the estimate is below alpha, the fewer moves can make that up.
    const int hopefulGap = maxGap - 2 * std::clamp(node.alpha - known.estimate, 0, 300);
    // What is left when no move stops an open four. With no legal move at all, the game is drawn.
    Best best{-winIn(node.ply + 4)};
    PointSet failures;

    MovePicker picker(m_board, *m_evaluator, m_experience, known.move, node.excluded);
    for (;;) {
        auto pick = picker.nextLikely(maxGap);
        if (!pick && isLoss(best.score))
            pick = picker.nextOfAll();
        if (!pick || (!isLoss(best.score) && (pick->rank >= mostMoves || pick->gap > hopefulGap)))
            return !failures.isEmpty() || node.facesThree ? best : Best{0};

        const int extension =
            extensionOf(m_board.prospect(pick->point, m_board.toMove()).threat, node.facesThree)
            + (pick->point == known.move ? singularExtension : 0);
        const int score = scoreOf(*pick, node, extension);
        if (score > best.score)
            best = {score, pick->point};
        if (score >= node.beta)
            noteRefutation(pick->point, failures, node);
        if (score >= node.beta || m_nodes.isSpent())
            return best;
        failures.add(pick->point);
        // Once one move is good enough, a better one is less likely.
        if (score > node.alpha && !isProved(score) && node.depth >= 3 * onePly)
            node.depth -= 62;
        node.alpha = std::max(node.alpha, score);
    }
}

/// If no other move reaches this score, the remembered one deserves a closer look. Nothing where it
/// does not pay to ask.
std::optional<int> TreeSearch::singularBar(const Node& node, const Known& known)
{
    if (node.depth < 780 || known.move == noPoint || known.bound == Bound::Upper
        || known.depth * storedDepthUnit < node.depth - 3 * onePly || isProved(known.score))
        return std::nullopt;
    return known.score - 24 * node.depth / (10 * onePly);
}

void TreeSearch::noteRefutation(Point move, const PointSet& failures, const Node& node)
{
    m_experience.noteAnswer(m_board.lastStone(), move);
    // A block says nothing of what its point is worth elsewhere.
    if (node.facesThree)
        return;
    const int weight = 16 + node.depth / 2;
    m_experience.noteMerit({move, m_board.toMove()}, weight);
    for (const Point failure : failures)
        m_experience.noteMerit({failure, m_board.toMove()}, -weight);
}

void TreeSearch::remember(const Node& node, const Known& known, Best best)
{
    const bool isLower = best.score >= node.beta;
    const bool isUpper = best.score <= node.alpha;
    m_table.store(
        m_board.key(),
        {.score = static_cast<std::int16_t>(delayed(best.score, -node.ply)),
         .staticEval = known.staticEval,
         .move = isUpper ? known.move : static_cast<std::uint16_t>(best.move),
         .depth = static_cast<std::uint8_t>((node.depth + storedDepthUnit - 1) / storedDepthUnit),
         .bound = isLower   ? Bound::Lower
                  : isUpper ? Bound::Upper
                            : Bound::Exact});

    // A bound shows an error only if the estimate lies beyond it.
    if (const int error = best.score - known.estimate; error > 0 ? !isUpper : !isLower)
        m_experience.noteError(m_board.lastStone(),
                               std::clamp(error, -300, 300) * (node.depth + onePly) / (8 * onePly));
}

} // namespace banmen::gomoku
