// Part of searcher.cpp.

#include "engine/othello/node_inl.h"

namespace banmen::othello::HWY_NAMESPACE {

/// Which squares have lately refuted a move, for each side. A side is known by whether the number
/// of empty squares is odd.
class History {
public:
    [[nodiscard]] HWY_INLINE int bestOf(Bitboard moves, int empties) const
    {
        // With the square in its low bits, the greatest number names it.
        int best = INT_MIN;
        while (moves != 0) {
            const int square = takeFirst(moves);
            best = std::max(best, (m_merits[empties & 1][square] - squareCosts[square] * limit / 16)
                                          * squareCount
                                      + square);
        }
        return best & (squareCount - 1);
    }

    /// `failed` were tried before it.
    HWY_INLINE void noteRefutation(int square, Bitboard failed, int empties, int depth)
    {
        const int bonus = depth * limit / 32;
        const auto adjust = [&](int& merit, int change) {
            merit += change - merit * bonus / limit;
        };
        adjust(m_merits[empties & 1][square], bonus);
        while (failed != 0)
            adjust(m_merits[empties & 1][takeFirst(failed)], -bonus);
    }

private:
    /// What a merit approaches if its square always refutes.
    static constexpr int limit = 2048;

    std::array<std::array<int, squareCount>, 2> m_merits{};
};

/// The last two plies of a midgame search, which are too cheap to hash or sort.
class Frontier {
public:
    static constexpr int deepest = 2;

    Frontier(const Model& model, NodeMaker& maker) : m_model(model), m_maker(maker) {}

    /// Fail-soft alpha-beta.
    HWY_INLINE int search(const Node& node, Horizon horizon, int alpha, int beta)
    {
        if (horizon.depth == 0)
            return node.estimate;
        return horizon.depth == 1 ? search<1>(node, horizon.selectivity, alpha, beta)
                                  : search<2>(node, horizon.selectivity, alpha, beta);
    }

private:
    /// A search's score, moved a sixth of the way to the estimate at its root. The errors of the
    /// two partly cancel, and the best of several estimates is usually too high.
    struct Blend {
        int estimate;

        [[nodiscard]] constexpr int of(int score) const
        {
            return estimate + roundedDown(5 * (score - estimate) + 3, 6);
        }
        /// The highest score that is blended to no more than `bound`.
        [[nodiscard]] constexpr int highestWithin(int bound) const
        {
            return estimate + roundedDown(6 * (bound - estimate) + 2, 5);
        }
        [[nodiscard]] static constexpr int roundedDown(int dividend, int divisor)
        {
            return dividend / divisor - static_cast<int>(dividend % divisor < 0);
        }
    };

    HWY_NOINLINE int searchAfterPass(const Node& node, Horizon horizon, int alpha, int beta)
    {
        return node.isOver() ? node.estimate : -search(node.afterPass(), horizon, -beta, -alpha);
    }

    template <int Depth>
    HWY_INLINE int search(const Node& node, int selectivity, int alpha, int beta)
    {
        if (node.moves == 0)
            return searchAfterPass(node, {Depth, selectivity}, alpha, beta);
        if (selectivity == Horizon::fullWidth)
            return tryMoves<Depth>(node, selectivity, alpha, beta);

        const int error = m_model.errors(Depth, node.empties).evaluation;
        if (node.estimate - marginOf(error, selectivity, Boldness::Bold) >= beta)
            return beta;
        if (node.estimate + marginOf(error, selectivity, Boldness::Careful) <= alpha)
            return alpha;
        const Blend blend{node.estimate};
        return blend.of(tryMoves<Depth>(node, selectivity, blend.highestWithin(alpha),
                                        blend.highestWithin(beta - 1) + 1));
    }

    template <int Depth>
    HWY_NOINLINE int tryMoves(const Node& node, int selectivity, int alpha, int beta)
    {
        // Once so many moves have failed, probably all will, and their order does not matter.
        constexpr int sortedMoves = 3;
        ++m_maker.count;
        int best = -wipeOutScore;
        int tried = 0;
        for (Bitboard moves = node.moves; moves != 0;) {
            const int square = tried++ < sortedMoves ? m_history.bestOf(moves, node.empties)
                                                     : std::countr_zero(moves);
            const Node child = m_maker.after(node, square);
            if constexpr (Depth == 1)
                best = std::max(best, -child.estimate);
            else
                best =
                    std::max(best, -search<1>(child, selectivity, -beta, -std::max(alpha, best)));
            if (best >= beta) {
                m_history.noteRefutation(square, node.moves ^ moves, node.empties, Depth);
                break;
            }
            moves ^= bitAt(square);
        }
        return best;
    }

    const Model& m_model;
    NodeMaker& m_maker;
    History m_history;
};

} // namespace banmen::othello::HWY_NAMESPACE
