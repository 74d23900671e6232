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
    int estimate; ///< The model's score, or the final one.

    [[nodiscard]] bool isOver() const { return moves == 0 && legalMoves(discs.afterPass()) == 0; }

    [[nodiscard]] Node afterPass() const
    {
        return {patterns.afterPass(), discs.afterPass(), legalMoves(discs.afterPass()), empties,
                -estimate};
    }
};

/// Makes nodes. Each is evaluated at once, since nearly all are then pruned or ordered by that.
class NodeMaker {
public:
    /// Positions evaluated, and positions whose moves were searched.
    std::uint64_t count = 0;

    explicit NodeMaker(const Model& model) : m_model(model) {}

    [[nodiscard]] Node of(Discs discs)
    {
        Node node{Patterns::of(discs), discs, legalMoves(discs), discs.emptyCount(), 0};
        evaluate(node);
        return node;
    }

    [[nodiscard]] HWY_INLINE Node after(const Node& parent, int square)
    {
        const Bitboard flipped = flips(parent.discs, square);
        const Discs next = parent.discs.after(square, flipped);
        Node node{parent.patterns.after(square, flipped), next, legalMoves(next),
                  parent.empties - 1, 0};
        evaluate(node);
        return node;
    }

private:
    HWY_INLINE void evaluate(Node& node)
    {
        ++count;
        const int replies = std::popcount(legalMoves(node.discs.afterPass()));
        if (node.moves == 0) [[unlikely]]
            node.estimate = estimateWithoutMoves(node, replies);
        else
            node.estimate =
                estimate(m_model, node.patterns, node.empties, std::popcount(node.moves), replies);
    }

    [[nodiscard]] HWY_NOINLINE int estimateWithoutMoves(const Node& node, int replies) const
    {
        return replies == 0
                   ? node.discs.finalMargin() * discScore
                   : -estimate(m_model, node.patterns.afterPass(), node.empties, replies, 0);
    }

    const Model& m_model;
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
    HWY_INLINE void add(NodeMaker& maker, const Node& parent, Bitboard squares)
    {
        while (squares != 0) {
            Child& child = m_children[m_count++];
            child.square = takeFirst(squares);
            child.node = maker.after(parent, child.square);
            child.cost = child.node.estimate;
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

} // namespace banmen::othello::HWY_NAMESPACE
