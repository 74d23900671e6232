// Part of searcher.cpp: Model::evaluate(), as fast as the instructions allow.

namespace banmen::othello::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX2

HWY_INLINE int estimate(const Model& model, const Patterns& patterns, int empties, int ownMoves,
                        int otherMoves)
{
    // Widening the bytes would cost more than adding them. So a row is added as it lies, two bytes
    // to a lane, and what the high bytes came to is taken out afterwards.
    namespace hn = hwy::HWY_NAMESPACE;
    constexpr hn::FixedTag<std::uint8_t, Model::width> bytes;
    constexpr hn::Repartition<std::uint16_t, decltype(bytes)> pairs;
    const auto load = [&](std::size_t row) {
        return hn::BitCast(pairs, hn::Load(bytes, model.row(row).data()));
    };
    auto both = load(Model::mobilityRow(ownMoves, otherMoves));
    auto odd = hn::ShiftRight<8>(both);
    // Unrolled any further, the rows would not fit the registers.
#pragma GCC unroll 6
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        const auto features = load(patterns.rowOf(pattern));
        both += features;
        odd += hn::ShiftRight<8>(features);
    }

    constexpr hn::RebindToSigned<decltype(pairs)> numbers;
    alignas(32) Model::Sums sums;
    hn::StoreInterleaved2(hn::BitCast(numbers, both - hn::ShiftLeft<8>(odd)),
                          hn::BitCast(numbers, odd), numbers, sums.data());
    return model.scoreOf(sums, empties);
}

#else

HWY_INLINE int estimate(const Model& model, const Patterns& patterns, int empties, int ownMoves,
                        int otherMoves)
{
    return model.evaluate(patterns, empties, ownMoves, otherMoves);
}

#endif

} // namespace banmen::othello::HWY_NAMESPACE
