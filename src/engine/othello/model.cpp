#include "engine/othello/model.h"

#include "engine/embedded.h"
#include "engine/number_list.h"

#include <algorithm>
#include <cstdint>

// The encoding is the bytes of the rows without their mirror twins, then a list of numbers: the
// readouts and the errors.

namespace banmen::othello {
namespace {

/// Calls `visit` for each of the listed numbers, in the order of the encoding.
template <typename Readouts, typename ErrorTable, typename Visit>
void forEachNumber(Readouts& readouts, ErrorTable& errorTable, Visit visit)
{
    for (auto& readout : readouts) {
        std::ranges::for_each(readout.biases, visit);
        std::ranges::for_each(readout.weights, visit);
        visit(readout.offset);
    }
    for (auto& byDepth : errorTable) {
        for (auto& errors : byDepth) {
            visit(errors.evaluation);
            visit(errors.probe);
        }
    }
}

} // namespace

std::vector<int> Model::twins()
{
    std::vector<int> twins = mirrorTwins();
    while (std::ssize(twins) < rowCount)
        twins.push_back(static_cast<int>(twins.size()));
    return twins;
}

std::optional<Model> Model::decode(std::span<const std::uint8_t> bytes)
{
    Model model;
    for (int index = 0; const int twin : twins()) {
        if (twin < index) {
            model.row(index++) = model.row(twin);
            continue;
        }
        if (bytes.size() < width)
            return std::nullopt;
        std::ranges::copy(bytes.first(width), model.row(index++).begin());
        bytes = bytes.subspan(width);
    }
    NumberReader numbers(bytes);
    forEachNumber(model.m_readouts, model.m_errors,
                  [&](std::int16_t& number) { number = numbers.next(); });
    if (!numbers.tookExactlyAll())
        return std::nullopt;
    return model;
}

std::vector<std::uint8_t> Model::encoded() const
{
    std::vector<std::uint8_t> bytes;
    for (int index = 0; const int twin : twins()) {
        if (twin == index++)
            bytes.insert(bytes.end(), row(twin).begin(), row(twin).end());
    }
    forEachNumber(m_readouts, m_errors, [&](int number) { appendNumber(bytes, number); });
    return bytes;
}

const Model& Model::builtIn()
{
    static const Model model = decode(embedded::othelloModel()).value();
    return model;
}

int Model::evaluate(const Patterns& patterns, int empties, int ownMoves, int otherMoves) const
{
    Sums sums{};
    const auto add = [&](const Row& features) {
#pragma GCC unroll 1
        for (int feature = 0; feature < width; ++feature)
            sums[feature] = static_cast<std::int16_t>(sums[feature] + features[feature]);
    };
    add(row(mobilityRow(ownMoves, otherMoves)));
    for (int pattern = 0; pattern < patternCount; ++pattern)
        add(row(patterns.rowOf(pattern)));
    return scoreOf(sums, empties);
}

} // namespace banmen::othello
