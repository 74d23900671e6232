// Part of searcher.cpp.

#include "engine/othello/evaluation_inl.h"
#include "engine/othello/solver_inl.h"

namespace banmen::othello::HWY_NAMESPACE {

/// A position with what the search keeps up to date about it.
struct Node {
    Patterns patterns;
    Discs discs;
    Bitboard moves;
    int empties;

    static Node of(Discs discs)
    {
        return {Patterns::of(discs), discs, legalMoves(discs), discs.emptyCount()};
    }

    [[nodiscard]] HWY_INLINE Node after(int square) const
    {
        const Bitboard flipped = flips(discs, square);
        const Discs next = discs.after(square, flipped);
        return {patterns.after(square, flipped), next, legalMoves(next), empties - 1};
    }

    [[nodiscard]] Node afterPass() const
    {
        return {patterns.afterPass(), discs.afterPass(), legalMoves(discs.afterPass()), empties};
    }

    [[nodiscard]] int finalScore() const { return discs.finalMargin() * discScore; }
};

/// The moves of one node. They are sorted only as far as they are taken, because most nodes end
/// after the first few.
class Children {
public:
    struct Child {
        Node node;
        int square;
        int cost; ///< The least is taken first.
    };

    /// Adds the moves on these squares.
    HWY_INLINE void add(const Node& parent, Bitboard squares)
    {
        while (squares != 0) {
            Child& child = m_children[m_count++];
            child.square = takeFirst(squares);
            child.node = parent.after(child.square);
            child.cost = 0;
        }
    }

    [[nodiscard]] std::span<Child> all() { return {m_children.data(), m_count}; }
    [[nodiscard]] int remaining() const { return static_cast<int>(m_count - m_taken); }

    const Child& takeBest()
    {
        Child* best = m_children.data();
        for (Child& child : all())
            best = child.cost < best->cost ? &child : best;
        best->cost = INT_MAX;
        ++m_taken;
        return *best;
    }

private:
    std::array<Child, squareCount>
        m_children; // Left unset: zeroing it would cost more than a node.
    std::size_t m_count = 0;
    std::size_t m_taken = 0;
};

/// The last two plies of a midgame search, which are too cheap to hash or sort.
class Frontier {
public:
    static constexpr int deepest = 2;

    std::uint64_t nodes = 0;

    explicit Frontier(const Model& model) : m_model(model) {}

    /// Fail-soft alpha-beta.
    HWY_INLINE int search(const Node& node, int depth, int alpha, int beta)
    {
        if (depth == 0)
            return evaluate(node);
        return depth == 1 ? search<1>(node, alpha, beta) : search<2>(node, alpha, beta);
    }

    HWY_INLINE int evaluate(const Node& node)
    {
        if (node.moves == 0)
            return searchAfterPass(node, 0, 0, 0);
        ++nodes;
        return estimate(m_model, node.patterns, node.empties, std::popcount(node.moves),
                        std::popcount(legalMoves(node.discs.afterPass())));
    }

private:
    HWY_NOINLINE int searchAfterPass(const Node& node, int depth, int alpha, int beta)
    {
        const Node next = node.afterPass();
        return next.moves == 0 ? node.finalScore() : -search(next, depth, -beta, -alpha);
    }

    template <int Depth>
    HWY_NOINLINE int search(const Node& node, int alpha, int beta)
    {
        if (node.moves == 0)
            return searchAfterPass(node, Depth, alpha, beta);
        ++nodes;

        // What refuted the last move at this ply often refutes this one.
        Bitboard& killer = m_killers[node.empties];
        int best = -wipeOutScore;
        for (Bitboard moves = node.moves; moves != 0;) {
            const Bitboard favored =
                preferring(preferring(preferring(moves, killer), corners), ~(xSquares | cSquares));
            const int square = std::countr_zero(favored);
            moves ^= bitAt(square);
            if constexpr (Depth == 1)
                best = std::max(best, -evaluate(node.after(square)));
            else
                best =
                    std::max(best, -search<1>(node.after(square), -beta, -std::max(alpha, best)));
            if (best >= beta) {
                killer = bitAt(square);
                break;
            }
        }
        return best;
    }

    const Model& m_model;
    std::array<Bitboard, squareCount + 1> m_killers{};
};

} // namespace banmen::othello::HWY_NAMESPACE
