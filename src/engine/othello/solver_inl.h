// Part of searcher.cpp.

#include "engine/othello/last_squares_inl.h"

namespace banmen::othello::HWY_NAMESPACE {

/// Solves the last dozen squares, where most nodes are and each must be cheap. It belongs to one
/// thread, uses no evaluation and cannot be interrupted. Scores are as in LastSquares.
class Solver {
public:
    static constexpr int mostEmpties = 16;

    /// `moves` are the legal ones.
    int solve(Discs discs, Bitboard moves, int alpha)
    {
        return solve({discs, moves}, oddQuarters(discs.empty()), discs.emptyCount(), alpha);
    }

    [[nodiscard]] std::uint64_t& nodes() { return m_last.nodes; }

private:
    struct Turn {
        Discs discs;
        Bitboard moves;
    };

    /// It holds the whole position, so it never answers for another.
    struct CacheEntry {
        Discs discs;
        std::int16_t lower = -squareCount;
        std::int16_t upper = squareCount;
        int move = noMove;
    };
    /// Small enough to stay in the processor's cache.
    static constexpr int cacheBits = 13;

    HWY_INLINE int solve(Turn turn, Bitboard odd, int empties, int alpha)
    {
        return empties == 5 ? m_last.solveFive(turn.discs, turn.moves, odd, alpha)
                            : solveSorted(turn.discs, turn.moves, odd, empties, alpha);
    }

    int solveSorted(Discs discs, Bitboard moves, Bitboard odd, int empties, int alpha)
    {
        ++nodes();
        if (moves == 0) {
            const Bitboard replies = legalMoves(discs.afterPass());
            return replies == 0
                       ? discs.finalMargin()
                       : -solveSorted(discs.afterPass(), replies, odd, empties, -alpha - 1);
        }

        const std::uint64_t mixed =
            discs.own * 0x9e3779b97f4a7c15 + discs.other * 0xbf58476d1ce4e5b9;
        CacheEntry& slot = m_cache[mixed >> (64 - cacheBits)];
        hwy::Prefetch(&slot);
        if (const auto bound = stabilityBound(discs, empties, alpha))
            return *bound;

        CacheEntry known{discs};
        if (slot.discs == discs) {
            known = slot;
            if (known.lower > alpha)
                return known.lower;
            if (known.upper <= alpha)
                return known.upper;
        }

        const ScoredMove best = tryFastestFirst({discs, moves}, odd, empties, alpha, known.move);
        (best.score > alpha ? known.lower : known.upper) = static_cast<std::int16_t>(best.score);
        known.move = best.move;
        slot = known;
        return best.score;
    }

    /// Fewest replies first: a cramped opponent has a small tree, and is usually losing too.
    static HWY_INLINE int costOf(Turn next, int square, Bitboard odd)
    {
        const bool fillsAHole = (neighbors[square] & next.discs.empty()) == 0;
        return 16 * weightedMobility(next.moves) + squareCosts[square]
               - 4 * static_cast<int>(odd >> square & 1) - 4 * static_cast<int>(fillsAHole);
    }

    [[nodiscard]] static HWY_INLINE Turn after(Discs discs, int square)
    {
        const Discs next = discs.after(square, flips(discs, square));
        return {next, legalMoves(next)};
    }

    HWY_INLINE ScoredMove tryFastestFirst(Turn turn, Bitboard odd, int empties, int alpha,
                                          int favorite)
    {
        ScoredMove best{LastSquares::noScore};
        const auto refutes = [&](Turn next, int square) HWY_ATTR {
            const int score = -solve(next, odd ^ quarterOf[square], empties - 1, -alpha - 1);
            best = score > best.score ? ScoredMove{score, square} : best;
            return score > alpha;
        };
        if (favorite != noMove) {
            if (refutes(after(turn.discs, favorite), favorite))
                return best;
            turn.moves ^= bitAt(favorite);
        }

        // A rank is a cost with a place and a square in its low bits, so the least names all three.
        std::array<Turn, mostEmpties> children;
        std::array<int, mostEmpties> ranks;
        int least = INT_MAX;
        int count = 0;
        while (turn.moves != 0) {
            const int square = takeFirst(turn.moves);
            const Turn next = after(turn.discs, square);
            // A move that leaves no choice is too cheap to wait for the others.
            if (std::popcount(next.moves) <= 1) {
                if (refutes(next, square))
                    return best;
                continue;
            }
            children[count] = next;
            ranks[count] = (costOf(next, square, odd) * mostEmpties + count) * squareCount + square;
            least = std::min(least, ranks[count++]);
        }

        while (least != INT_MAX) {
            const auto square = static_cast<int>(static_cast<unsigned>(least) % squareCount);
            const unsigned place = static_cast<unsigned>(least) / squareCount % mostEmpties;
            if (refutes(children[place], square))
                break;
            ranks[place] = INT_MAX;
            least = INT_MAX;
            for (int i = 0; i < count; ++i)
                least = std::min(least, ranks[i]);
        }
        return best;
    }

    LastSquares m_last;
    std::array<CacheEntry, 1 << cacheBits> m_cache{};
};

} // namespace banmen::othello::HWY_NAMESPACE
