#pragma once

#include "engine/gomoku/evaluator.h"
#include "engine/gomoku/four_search.h"
#include "engine/hash_table.h"

namespace banmen::gomoku {

/// Looks for a forced win for the side to move: by fours alone (VCF), or by moves that each
/// threaten such a win (VCT). It is a depth-first proof-number search that tries every defence, so
/// what it finds is proved.
class ThreatSolver {
public:
    /// The game must not be over.
    ThreatSolver(const Position& position, Budget& budget, std::size_t hashBytes);

    /// One line of the win, up to the five, or in Renju up to a four that Black may not block.
    /// Empty if there is no such win, or the budget ran out first. It can be asked once.
    [[nodiscard]] std::vector<Move> winningLine();

private:
    /// How hard it seems for the side to move to get its way, and for the other. The defender gets
    /// its way when the threats run out.
    struct Effort {
        static constexpr std::uint32_t endless = (1U << 28) - 1;

        std::uint32_t own = 1;
        std::uint32_t other = 1;
        int plies = 0; ///< Up to the five, in a proved win.

        [[nodiscard]] static Effort success(int plies) { return {0, endless, plies}; }
        [[nodiscard]] static Effort failure(int plies) { return {endless, 0, plies}; }
        [[nodiscard]] bool isDecided() const { return own == 0 || other == 0; }
    };

    struct Entry {
        std::uint64_t own : 28;
        std::uint64_t other : 28;
        std::uint64_t plies : 8;

        [[nodiscard]] int worth() const { return own == 0 || other == 0 ? 1 : 0; }
    };

    struct Child {
        Point move = noPoint;
        Effort effort = {};
    };

    /// Either decided, or with children.
    struct Node {
        Effort effort = {};
        std::vector<Child> children = {};
    };

    Effort prove(Effort limit);
    [[nodiscard]] static Effort effortOver(const std::vector<Child>& children);
    [[nodiscard]] Node expand();
    [[nodiscard]] Node attacks();
    [[nodiscard]] Node answers();
    [[nodiscard]] Child childFor(Point move, std::uint32_t effort) const;
    [[nodiscard]] std::vector<Move> lineAfter(const std::vector<Point>& start);
    [[nodiscard]] Point nextOfProof();
    [[nodiscard]] Point likeliestMove();

    ThreatBoard m_board;
    Color m_attacker;
    std::unique_ptr<Evaluator> m_evaluator;
    Budget m_unlimited;
    NodeCounter m_nodes;
    FourSearch m_fours;
    std::size_t m_hashBytes;
    HashTable<Entry> m_table;
    std::uint64_t m_expansionsLeft = 0;
};

} // namespace banmen::gomoku
