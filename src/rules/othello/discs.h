#pragma once

#include "rules/othello/bitboard.h"

namespace banmen::othello {

/// An Othello position as the side to move sees it.
struct Discs {
    Bitboard own = 0;
    Bitboard other = 0;

    [[nodiscard]] constexpr Bitboard empty() const { return ~(own | other); }
    [[nodiscard]] constexpr int emptyCount() const { return std::popcount(empty()); }

    [[nodiscard]] constexpr Bitboard legalMoves() const
    {
        return (movesAlong<1>() | movesAlong<7>() | movesAlong<8>() | movesAlong<9>()) & empty();
    }

    /// Discs that a move on the empty square `index` would turn over. Empty means that the move
    /// is illegal.
    [[nodiscard]] constexpr Bitboard flips(int index) const
    {
        const Bitboard move = bitAt(index);
        return flipsToward<1>(move) | flipsToward<-1>(move) | flipsToward<7>(move)
               | flipsToward<-7>(move) | flipsToward<8>(move) | flipsToward<-8>(move)
               | flipsToward<9>(move) | flipsToward<-9>(move);
    }

    [[nodiscard]] constexpr Discs after(int index, Bitboard flipped) const
    {
        return {other ^ flipped, own | flipped | bitAt(index)};
    }
    [[nodiscard]] constexpr Discs after(int index) const { return after(index, flips(index)); }
    [[nodiscard]] constexpr Discs afterPass() const { return {other, own}; }

    [[nodiscard]] constexpr bool isOver() const
    {
        return legalMoves() == 0 && afterPass().legalMoves() == 0;
    }

    /// The lead of the side to move if the game ends here, with the empty squares to the winner.
    [[nodiscard]] constexpr int finalMargin() const
    {
        const int lead = std::popcount(own) - std::popcount(other);
        if (lead == 0)
            return 0;
        return lead > 0 ? lead + emptyCount() : lead - emptyCount();
    }

    bool operator==(const Discs&) const = default;

private:
    template <int Step>
    static constexpr Bitboard shifted(Bitboard squares)
    {
        if constexpr (Step > 0)
            return squares << Step;
        else
            return squares >> -Step;
    }

    /// The unbroken runs of opposing discs that start one step from `origins`.
    template <int Step>
    [[nodiscard]] constexpr Bitboard runsFrom(Bitboard origins) const
    {
        // Only a vertical line can flip a disc in column a or h. Leaving those out of the other
        // lines also keeps a shift from wrapping into the next row.
        constexpr bool vertical = Step == boardSize || Step == -boardSize;
        const Bitboard inner = vertical ? other : other & ~(columnA | columnH);
        const Bitboard pairs = inner & shifted<Step>(inner);
        Bitboard runs = inner & shifted<Step>(origins);
        runs |= inner & shifted<Step>(runs);
        runs |= pairs & shifted<2 * Step>(runs);
        runs |= pairs & shifted<2 * Step>(runs);
        return runs;
    }

    template <int Step>
    [[nodiscard]] constexpr Bitboard movesAlong() const
    {
        return shifted<Step>(runsFrom<Step>(own)) | shifted<-Step>(runsFrom<-Step>(own));
    }

    template <int Step>
    [[nodiscard]] constexpr Bitboard flipsToward(Bitboard move) const
    {
        const Bitboard run = runsFrom<Step>(move);
        return (shifted<Step>(run) & own) != 0 ? run : 0;
    }
};

} // namespace banmen::othello
