#include "engine/gomoku/network.h"

#include "engine/embedded.h"
#include "engine/number_list.h"

#include <algorithm>
#include <cstdint>

namespace banmen::gomoku {
namespace {

/// Calls `visit` for each row of weights, in the order of the encoding.
template <typename AnyNetwork, typename Visit>
void forEachRow(AnyNetwork& network, Visit visit)
{
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        if (pattern == twinOf(pattern))
            visit(network.features[pattern]);
    }
    const auto visitLayer = [&](auto& layer) {
        std::ranges::for_each(layer.rows, visit);
        visit(layer.biases);
    };
    for (auto& head : network.heads) {
        visitLayer(head.hidden);
        visitLayer(head.deep);
        visit(head.hiddenValue);
        visit(head.deepValue);
        visitLayer(head.policy);
    }
}

} // namespace

std::optional<Network> Network::decode(std::span<const std::uint8_t> bytes)
{
    Network network;
    NumberReader numbers(bytes);
    forEachRow(network, [&](auto& row) {
        for (std::int16_t& weight : row)
            weight = numbers.next();
    });
    if (!numbers.tookExactlyAll())
        return std::nullopt;
    for (int pattern = 0; pattern < patternCount; ++pattern)
        network.features[pattern] = network.features[twinOf(pattern)];
    return network;
}

std::vector<std::uint8_t> Network::encoded() const
{
    std::vector<std::uint8_t> bytes;
    forEachRow(*this, [&](const auto& row) {
        for (const std::int16_t weight : row)
            appendNumber(bytes, weight);
    });
    return bytes;
}

const Network& Network::builtIn()
{
    static const Network network = decode(embedded::gomokuNetwork()).value();
    return network;
}

} // namespace banmen::gomoku
