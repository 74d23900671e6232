#pragma once

#include "rules/othello/bitboard.h"

namespace banmen::othello {

/// The squares on whose line, taken `Step` bits at a time, no square is empty. `notLast` and
/// `notFirst` are those with a neighbour above and below.
template <int Step>
[[nodiscard, gnu::always_inline]] constexpr Bitboard fullLines(Bitboard empty, Bitboard notLast,
                                                               Bitboard notFirst)
{
    Bitboard up = empty;
    Bitboard down = empty;
    for (int shift = Step; shift <= 4 * Step; shift *= 2) {
        up |= notFirst & up << shift;
        down |= notLast & down >> shift;
        notFirst &= notFirst << shift;
        notLast &= notLast >> shift;
    }
    return ~(up | down);
}

/// Those of one side's `discs` that can never be flipped, because each of their four lines is full
/// or has the rim or another such disc next to them. A few more may be safe for deeper reasons.
[[nodiscard, gnu::always_inline]] constexpr Bitboard stableDiscs(Bitboard discs, Bitboard empty)
{
    constexpr Bitboard all = ~Bitboard{0};
    constexpr Bitboard firstAndLastRow = 0xff000000000000ff;
    const Bitboard row = fullLines<1>(empty, ~columnH, ~columnA) | columnA | columnH;
    const Bitboard column = fullLines<8>(empty, all, all) | firstAndLastRow;
    const Bitboard falling = fullLines<9>(empty, ~columnH, ~columnA) | edges;
    const Bitboard rising = fullLines<7>(empty, ~columnA, ~columnH) | edges;

    Bitboard stable = discs & row & column & falling & rising;
    for (Bitboard before = 0; stable != before;) {
        before = stable;
        stable = discs & (row | stable << 1 | stable >> 1) & (column | stable << 8 | stable >> 8)
                 & (falling | stable << 9 | stable >> 9) & (rising | stable << 7 | stable >> 7);
    }
    return stable;
}

} // namespace banmen::othello
