// Part of searcher.cpp.

#include "engine/othello/moves_inl.h"

namespace banmen::othello::HWY_NAMESPACE {

/// Solves the last five empty squares, where sorting moves costs more than it saves. They are tried
/// by parity: first those in `odd`, the quarters with an odd number of them.
///
/// Scores are whole discs. Each function asks whether the final margin exceeds `alpha`, and returns
/// a lower bound above alpha or an upper bound that is not.
class LastSquares {
public:
    static constexpr int noScore = -squareCount - 1;

    std::uint64_t nodes = 0;

    int solveFive(Discs discs, Bitboard moves, Bitboard odd, int alpha)
    {
        ++nodes;
        if (moves == 0) {
            const Bitboard replies = legalMoves(discs.afterPass());
            return replies == 0 ? discs.finalMargin()
                                : -solveFive(discs.afterPass(), replies, odd, -alpha - 1);
        }
        if (const auto bound = stabilityBound(discs, 5, alpha))
            return *bound;

        int best = noScore;
        do {
            const int square = std::countr_zero(preferring(preferring(moves, odd), corners));
            moves ^= bitAt(square);
            const Discs next = discs.after(square, flips(discs, square));
            best = std::max(best, -solveFour(next, odd ^ quarterOf[square], -alpha - 1));
        } while (best <= alpha && moves != 0);
        return best;
    }

private:
    template <std::size_t Count>
    using Squares = std::array<int, Count>;

    HWY_INLINE int solveFour(Discs discs, Bitboard odd, int alpha)
    {
        Bitboard empty = discs.empty();
        Squares<4> squares{};
        for (int& square : squares) {
            square = std::countr_zero(preferring(empty, odd));
            empty ^= bitAt(square);
        }
        return tryEach(discs, alpha, squares);
    }

    HWY_NOINLINE int solveThree(Discs discs, int alpha, int a, int b, int c)
    {
        // A square that is alone in its quarter goes first.
        const bool cIsAlone = quarterOf[a] == quarterOf[b];
        const bool bIsAlone = !cIsAlone && quarterOf[a] == quarterOf[c];
        const int aOrB = bIsAlone ? b : a;
        return tryEach<3>(discs, alpha, {cIsAlone ? c : aOrB, bIsAlone ? a : b, cIsAlone ? a : c});
    }

    /// The last move need not be made, only counted.
    HWY_INLINE int solveOne(Bitboard own, int square)
    {
        ++nodes;
        const int lead = 2 * std::popcount(own) - (squareCount - 1);
        if (const int gain = lastFlipCount(own, square); gain > 0)
            return lead + 2 * gain + 1;
        const int loss = lastFlipCount(~own, square);
        return loss > 0 || lead < 0 ? lead - 2 * loss - 1 : lead + 1;
    }

    /// Tries the empty squares in the given order, without generating moves.
    template <std::size_t Count, bool HasPassed = false>
    HWY_INLINE int tryEach(Discs discs, int alpha, Squares<Count> squares)
    {
        ++nodes;
        const int best = tryFrom<0>(discs, alpha, squares, noScore);
        if (best != noScore)
            return best;
        if constexpr (HasPassed)
            return discs.finalMargin();
        else
            return -tryAfterPass(discs.afterPass(), -alpha - 1, squares);
    }

    template <std::size_t Count>
    HWY_NOINLINE int tryAfterPass(Discs discs, int alpha, Squares<Count> squares)
    {
        return tryEach<Count, true>(discs, alpha, squares);
    }

    /// The loop over the squares, unrolled so that they all stay in registers.
    template <std::size_t Place, std::size_t Count>
    HWY_INLINE int tryFrom(Discs discs, int alpha, Squares<Count> squares, int best)
    {
        const int square = squares[Place];
        const bool mayFlip = (flippableNeighbors[square] & discs.other) != 0;
        if (const Bitboard flipped = mayFlip ? flips(discs, square) : 0; flipped != 0) {
            Squares<Count - 1> rest{};
            for (std::size_t i = 0; i < rest.size(); ++i)
                rest[i] = squares[i < Place ? i : i + 1];
            best = std::max(best, -solve(discs.after(square, flipped), -alpha - 1, rest));
            if (best > alpha)
                return best;
        }
        if constexpr (Place + 1 < Count)
            return tryFrom<Place + 1>(discs, alpha, squares, best);
        return best;
    }

    template <std::size_t Count>
    HWY_INLINE int solve(Discs discs, int alpha, Squares<Count> squares)
    {
        if constexpr (Count == 1)
            return solveOne(discs.own, squares[0]);
        else if constexpr (Count == 2)
            return tryEach(discs, alpha, squares);
        else
            return solveThree(discs, alpha, squares[0], squares[1], squares[2]);
    }
};

} // namespace banmen::othello::HWY_NAMESPACE
