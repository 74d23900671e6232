// Part of searcher.cpp.

#include "engine/othello/frontier_inl.h"

namespace banmen::othello::HWY_NAMESPACE {

/// One thread of the search: principal variation search with a hash table and Multi-ProbCut, in
/// the midgame and toward the end alike.
class alignas(ZeroedMemory::cacheLine) Worker {
public:
    struct Shared {
        ThreadPool pool;
        std::vector<std::unique_ptr<Worker>> workers = {};
    };

    Worker(const SearchContext& context, Shared& shared, int thread)
        : m_context(context),
          m_shared(shared),
          m_thread(thread),
          m_maker(context.model),
          m_frontier(context.model, m_maker)
    {
    }

    ScoredMove search(Discs discs, Horizon horizon, int alpha, int beta)
    {
        const Node node = m_maker.of(discs);
        horizon.depth = std::min(horizon.depth, node.empties);
        alpha = std::clamp(alpha, -wipeOutScore, wipeOutScore - 1);
        beta = std::clamp(beta, alpha + 1, wipeOutScore);
        const ScoredMove best = alpha + 1 == beta ? ScoredMove{scout(node, horizon, alpha)}
                                                  : principal(node, horizon, alpha, beta);
        reportNodes();
        return best;
    }

private:
    using Child = Children::Child;

    static constexpr int noScore = -wipeOutScore - 1;
    /// Final margins are even.
    static constexpr int marginStep = 2 * discScore;
    /// A move that looks this much worse than another is rarely the better one.
    static constexpr int badMove = 5 * discScore;

    /// The Solver takes over at so many empty squares. ProbCut pays for a little longer.
    static constexpr int exactHandOver = 12;
    static constexpr int selectiveHandOver = 9;
    static_assert(exactHandOver <= Solver::mostEmpties);

    /// What is worth its cost, in the midgame or in a search to the end.
    struct Tuning {
        int etcDepth;          ///< From here on, enhanced transposition cut-offs are tried.
        int splitDepth;        ///< From here on, other threads may help.
        int orderingLag;       ///< Every three plies beyond this deepen the ordering search by one.
        int replyCost;         ///< What each reply counts against a move, beside its evaluation,
        int searchedReplyCost; ///< or beside its ordering search.
    };

    static const Tuning& tuningFor(bool solving)
    {
        static constexpr Tuning midgame{6, 7, 10, 3 * discScore / 8, discScore / 2};
        static constexpr Tuning endgame{14, 13, 12, 4 * discScore, 2 * discScore};
        return solving ? endgame : midgame;
    }

    /// A node on the expected line of play, where the score itself is wanted.
    ScoredMove principal(const Node& node, Horizon horizon, int alpha, int beta)
    {
        if (horizon.depth == 0 || node.isOver())
            return {node.estimate};
        if (node.moves == 0)
            return {-principal(node.afterPass(), horizon, -beta, -alpha).score};
        ++m_maker.count;

        const std::uint64_t key = keyOf(node.discs);
        const HashEntry entry = m_context.table.find(key).value_or(HashEntry());
        Children children;
        children.add(m_maker, node, node.moves);
        order(children, entry, horizon, horizon.depth == node.empties, alpha);

        ScoredMove best{noScore};
        while (children.remaining() > 0 && best.score < beta) {
            const Child& child = children.takeBest();
            const int bar = std::max(alpha, best.score);
            const int score = scoreOf(child.node, horizon.next(), bar, beta, best.move == noMove);
            if (mustStop())
                return {};
            if (score > best.score)
                best = {score, child.square};
        }
        remember(key, horizon, best, alpha, beta);
        return best;
    }

    /// The score of a move from a principal node. A null window shows cheaply that most moves are
    /// no better than the first.
    HWY_INLINE int scoreOf(const Node& child, Horizon horizon, int alpha, int beta, bool isFirst)
    {
        if (horizon.depth <= Frontier::deepest && horizon.depth < child.empties)
            return -m_frontier.search(child, horizon, -beta, -alpha);
        if (!isFirst) {
            const int score = -scout(child, horizon, -alpha - 1);
            if (score <= alpha || score >= beta)
                return score;
        }
        return -principal(child, horizon, -beta, -alpha).score;
    }

    /// Whether the score exceeds alpha: a lower bound above it, or an upper bound that is not.
    HWY_INLINE int scout(const Node& node, Horizon horizon, int alpha)
    {
        if (horizon.depth < node.empties) {
            return horizon.depth <= Frontier::deepest
                       ? m_frontier.search(node, horizon, alpha, alpha + 1)
                       : scoutDeep(node, horizon, alpha);
        }
        alpha &= -marginStep;
        if (node.empties
            <= (horizon.selectivity == Horizon::fullWidth ? exactHandOver : selectiveHandOver))
            return m_solver.solve(node.discs, node.moves, alpha / discScore) * discScore;
        if (const auto bound = stabilityBound(node.discs, node.empties, alpha / discScore))
            return *bound * discScore;
        return scoutDeep(node, horizon, alpha);
    }

    int scoutDeep(const Node& node, Horizon horizon, int alpha)
    {
        if (node.moves == 0)
            return node.isOver() ? node.estimate : -scout(node.afterPass(), horizon, -alpha - 1);
        ++m_maker.count;

        const std::uint64_t key = keyOf(node.discs);
        const HashEntry entry = m_context.table.find(key).value_or(HashEntry());
        if (const auto score = entry.answer(horizon, alpha))
            return *score;
        if (horizon.selectivity != Horizon::fullWidth) {
            if (const auto score = horizon.depth == node.empties
                                       ? predictedEnding(node, horizon, alpha)
                                       : predictedMidgame(node, horizon, alpha))
                return *score;
        }

        const ScoredMove best = scoutMoves(node, entry, horizon, alpha);
        if (mustStop())
            return 0;
        remember(key, horizon, best, alpha, alpha + 1);
        return best.score;
    }

    /// ProbCut: a bound, if the estimate or a shallow search predicts it surely enough.
    HWY_INLINE std::optional<int> predictedMidgame(const Node& node, Horizon horizon, int alpha)
    {
        const Model::Errors errors = m_context.model.errors(horizon.depth, node.empties);
        const int lead = node.estimate - alpha;
        if (-lead > marginOf(errors.evaluation, horizon.selectivity, Boldness::Wary))
            return alpha;
        if (lead > marginOf(errors.evaluation, horizon.selectivity, Boldness::Careful))
            return alpha + 1;

        // With a smaller lead, the shallow search is usually wasted.
        constexpr int promisingLead = 3 * discScore / 2;
        const int margin = marginOf(errors.probe, horizon.selectivity, Boldness::Bold);
        if (lead <= promisingLead || alpha + margin >= wipeOutScore)
            return std::nullopt;
        const int score = scout(node, horizon.probe(node.empties), alpha + margin) - margin;
        return score > alpha ? std::optional(score) : std::nullopt;
    }

    /// The same for a search to the end, which states its confidence and so treats both sides
    /// alike.
    HWY_INLINE std::optional<int> predictedEnding(const Node& node, Horizon horizon, int alpha)
    {
        const int middle = alpha + marginStep / 2;
        const Model::Errors errors = m_context.model.errors(horizon.depth, node.empties);
        const int lead = node.estimate - middle;
        const int bound = lead > 0 ? alpha + marginStep : alpha;
        if (std::abs(bound) >= wipeOutScore)
            return std::nullopt;
        if (std::abs(lead) > marginOf(errors.evaluation, horizon.selectivity, Boldness::Careful))
            return bound;

        const int margin = marginOf(errors.probe, horizon.selectivity, Boldness::Plain);
        const int bar = lead > 0 ? middle + margin : middle - margin;
        if (std::abs(bar) < wipeOutScore
            && (scout(node, horizon.probe(node.empties), bar) > bar) == (lead > 0))
            return bound;
        return std::nullopt;
    }

    HWY_INLINE ScoredMove scoutMoves(const Node& node, const HashEntry& entry, Horizon horizon,
                                     int alpha)
    {
        const bool solving = horizon.depth == node.empties;
        if (horizon.depth >= tuningFor(solving).etcDepth) {
            if (const auto refutation = knownRefutation(node, horizon, alpha))
                return *refutation;
        }

        // The move from the table usually ends the node, and then the others need no sorting.
        ScoredMove best{noScore};
        Bitboard others = node.moves;
        if (const int move = entry.moves[0]; move != noMove && (others & bitAt(move)) != 0) {
            best = {-scout(m_maker.after(node, move), horizon.next(), -alpha - 1), move};
            others ^= bitAt(move);
            if (best.score > alpha)
                return best;
        }

        Children children;
        children.add(m_maker, node, others);
        order(children, entry, horizon, solving, alpha);
        const bool worthSharing =
            m_shared.workers.size() > 1 && horizon.depth >= tuningFor(solving).splitDepth;
        while (children.remaining() > 0 && best.score <= alpha && !mustStop()) {
            // Once one move has failed, probably all will, so none is searched in vain.
            if (worthSharing && best.move != noMove && children.remaining() > 1)
                return scoutTogether(children, horizon, alpha, best);
            const Child& child = children.takeBest();
            if (const int score = -scout(child.node, horizon.next(), -alpha - 1);
                score > best.score)
                best = {score, child.square};
        }
        return best;
    }

    /// A move that the table already knows to exceed alpha.
    [[nodiscard]] std::optional<ScoredMove> knownRefutation(const Node& node, Horizon horizon,
                                                            int alpha) const
    {
        std::array<std::uint64_t, squareCount> keys;
        for (Bitboard moves = node.moves; moves != 0;) {
            const int square = takeFirst(moves);
            keys[square] = keyOf(node.discs.after(square, flips(node.discs, square)));
            m_context.table.prefetch(keys[square]);
        }
        for (Bitboard moves = node.moves; moves != 0;) {
            const int square = takeFirst(moves);
            const auto entry = m_context.table.find(keys[square]);
            if (entry && entry->rank >= horizon.next().rank() && -entry->upper > alpha)
                return ScoredMove{-entry->upper, square};
        }
        return std::nullopt;
    }

    HWY_NOINLINE ScoredMove scoutTogether(Children& children, Horizon horizon, int alpha,
                                          ScoredMove best)
    {
        const int count = children.remaining();
        std::array<const Child*, squareCount> sorted{};
        std::array<int, squareCount> scores{};
        for (int task = 0; task < count; ++task) {
            sorted[task] = &children.takeBest();
            scores[task] = noScore;
        }

        SplitPoint splitPoint(m_splitPoint, horizon.depth, count);
        m_shared.pool.share(splitPoint, m_thread, [&](int thread, int task) {
            scores[task] =
                m_shared.workers[thread]->scoutFor(splitPoint, *sorted[task], horizon, alpha);
        });
        for (int task = 0; task < count; ++task) {
            if (scores[task] > best.score)
                best = {scores[task], sorted[task]->square};
        }
        return best;
    }

    /// One task of a split point, which may be another worker's.
    int scoutFor(SplitPoint& splitPoint, const Child& child, Horizon horizon, int alpha)
    {
        const SplitPoint* const interrupted = std::exchange(m_splitPoint, &splitPoint);
        int score = -scout(child.node, horizon.next(), -alpha - 1);
        if (mustStop())
            score = noScore;
        else if (score > alpha)
            splitPoint.cancel();
        m_splitPoint = interrupted;
        return score;
    }

    /// Gives each child its cost: the opponent's likely score, and the size of the tree to prove
    /// it. The moves from the table go first.
    HWY_INLINE void order(Children& children, const HashEntry& entry, Horizon horizon, bool solving,
                          int alpha)
    {
        if (children.remaining() < 2)
            return;

        int best = noScore;
        for (const Child& child : children.all()) {
            m_context.table.prefetch(keyOf(child.node.discs));
            best = std::max(best, -child.cost);
        }

        const Tuning& tuning = tuningFor(solving);
        const int depth = std::max(0, (horizon.depth - tuning.orderingLag) / 3);
        // Where all moves will fail, their order does not matter.
        const bool searches = depth > 0 && best >= alpha - badMove;
        const int ceiling = std::min(wipeOutScore, badMove - std::min(alpha, best));
        for (Child& child : children.all()) {
            if (child.square == entry.moves[0]) {
                child.cost = INT_MIN;
                continue;
            }
            if (searches && -child.cost > best - 2 * badMove)
                child.cost =
                    -scoreOf(child.node, {depth, Horizon::usual}, -ceiling, wipeOutScore, true);
            child.cost += weightedMobility(child.node.moves)
                              * (depth == 0 ? tuning.replyCost : tuning.searchedReplyCost)
                          - (child.square == entry.moves[1] ? 2 * discScore : 0);
        }
    }

    void remember(std::uint64_t key, Horizon horizon, ScoredMove best, int alpha, int beta) const
    {
        HashEntry entry = m_context.table.find(key).value_or(HashEntry());
        entry.learn(horizon, best.score, best.move, alpha, beta);
        m_context.table.store(key, entry);
    }

    /// If so, every score that is being computed is meaningless.
    HWY_INLINE bool mustStop()
    {
        if (m_maker.count + m_solver.nodes() >= 4 * Budget::nodesBetweenChecks)
            reportNodes();
        return m_context.budget.isSpent()
               || (m_splitPoint != nullptr && m_splitPoint->isCancelled());
    }

    void reportNodes()
    {
        m_context.budget.countNodes(std::exchange(m_maker.count, 0)
                                    + std::exchange(m_solver.nodes(), 0));
    }

    SearchContext m_context;
    Shared& m_shared;
    int m_thread;
    const SplitPoint* m_splitPoint = nullptr; ///< Whose task this thread is doing.
    NodeMaker m_maker;
    Frontier m_frontier;
    Solver m_solver;
};

} // namespace banmen::othello::HWY_NAMESPACE
