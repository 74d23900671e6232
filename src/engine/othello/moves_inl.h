// Part of searcher.cpp: move generation and flips, and what else is read off the bitboards.

namespace banmen::othello::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX2

// The four lanes of a vector take the four lines through a square.
namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::FixedTag<Bitboard, 4> lines;
using Lines = hn::Vec<decltype(lines)>;

HWY_INLINE Bitboard onAnyLine(Lines squares)
{
    const hn::Half<decltype(lines)> half;
    const auto pair = hn::LowerHalf(squares) | hn::UpperHalf(half, squares);
    return hn::GetLane(pair | hn::Shuffle01(pair));
}

HWY_INLINE Bitboard legalMoves(Discs discs)
{
    // Only a vertical line can flip a disc in column a or h. Leaving those out of the other lines
    // also keeps a shift from wrapping into the next row.
    constexpr Bitboard middle = ~(columnA | columnH);
    alignas(32) static constexpr ByLine flippable{middle, ~Bitboard{0}, middle, middle};
    const Lines step = hn::Load(lines, lineSteps.data());
    const Lines twoSteps = step + step;
    const Lines own = hn::Set(lines, discs.own);
    const Lines other = hn::Set(lines, discs.other) & hn::Load(lines, flippable.data());
    const Lines pairsUp = other & (other << step);
    const Lines pairsDown = pairsUp >> step;

    Lines up = other & (own << step);
    Lines down = other & (own >> step);
    up |= other & (up << step);
    down |= other & (down >> step);
    for (int twice = 0; twice < 2; ++twice) {
        up |= pairsUp & (up << twoSteps);
        down |= pairsDown & (down >> twoSteps);
    }
    return onAnyLine((up << step) | (down >> step)) & discs.empty();
}

HWY_INLINE Bitboard flips(Discs discs, int square)
{
    const Lines zero = hn::Zero(lines);
    const Lines own = hn::Set(lines, discs.own);
    const Lines other = hn::Set(lines, discs.other);

    // Upward, subtracting one from the squares that stop a run singles out the first of them.
    const Lines minusOne = hn::VecFromMask(lines, zero == zero);
    const Lines rayUp = hn::Load(lines, raysFrom[square].up.data());
    const Lines stopsUp = hn::AndNot(other, rayUp);
    const Lines anchor = hn::AndNot(stopsUp + minusOne, rayUp & own);
    const Lines up = hn::IfThenZeroElse(anchor == zero, rayUp & (anchor + minusOne));

    // Downward, the first stop is the highest, so it is our own if our discs make a greater number
    // than the empty squares. Smearing the stops wipes out what lies behind it.
    const hn::RebindToSigned<decltype(lines)> numbers;
    const Lines rayDown = hn::Load(lines, raysFrom[square].down.data());
    Lines stops = hn::AndNot(other, rayDown);
    const auto anchored =
        hn::BitCast(numbers, own & rayDown) > hn::BitCast(numbers, hn::AndNot(own, stops));
    const Lines step = hn::Load(lines, lineSteps.data());
    stops |= stops >> step;
    stops |= stops >> (step + step);
    stops |= stops >> hn::ShiftLeft<2>(step);
    const Lines down =
        hn::IfThenElseZero(hn::RebindMask(lines, anchored), hn::AndNot(stops, rayDown));

    return onAnyLine(up | down);
}

#else

HWY_INLINE Bitboard legalMoves(Discs discs)
{
    return discs.legalMoves();
}

HWY_INLINE Bitboard flips(Discs discs, int square)
{
    return discs.flips(square);
}

#endif

/// How many discs a move on the last empty square flips. All that is not `own` is the opponent's.
HWY_INLINE int lastFlipCount(Bitboard own, unsigned square)
{
    // Each multiplication gathers the squares of one line in the top byte.
    constexpr Bitboard columnToRow = 0x0102040810204080;
    constexpr int topByte = 56;
    const unsigned column = square % boardSize;
    const auto& inRow = flipsInFullRow[column];
    return inRow[own >> (square - column) & 0xff]
           + flipsInFullRow[square / boardSize][(own >> column & columnA) * columnToRow >> topByte]
           + inRow[(own & diagonalsThrough[square][0]) * columnA >> topByte]
           + inRow[(own & diagonalsThrough[square][1]) * columnA >> topByte];
}

/// An upper bound of at most alpha on the final margin, if the opponent's stable discs give one.
HWY_INLINE std::optional<int> stabilityBound(Discs discs, int empties, int alpha)
{
    // With many squares empty few discs are stable, and only a high alpha is worth the try.
    if (alpha < 2 * empties - 6 || squareCount - 2 * std::popcount(discs.other) > alpha)
        return std::nullopt;
    const int bound = squareCount - 2 * std::popcount(stableDiscs(discs.other, discs.empty()));
    return bound <= alpha ? std::optional(bound) : std::nullopt;
}

/// The quarters of the board with an odd number of empty squares. Moving there first tends to win
/// the last move in them.
HWY_INLINE Bitboard oddQuarters(Bitboard empty)
{
    Bitboard odd = 0;
    for (const int corner : {0, 7, 56, 63})
        odd |= quarterOf[corner] * (std::popcount(empty & quarterOf[corner]) % 2);
    return odd;
}

/// The squares that are `favored`, or all of them if none is.
HWY_INLINE Bitboard preferring(Bitboard squares, Bitboard favored)
{
    return (squares & favored) != 0 ? squares & favored : squares;
}

/// How much choice a side has, with corners counted twice.
HWY_INLINE int weightedMobility(Bitboard moves)
{
    return std::popcount(moves) + std::popcount(moves & corners);
}

} // namespace banmen::othello::HWY_NAMESPACE
