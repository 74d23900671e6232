#include "training/gomoku/real_network.h"

namespace banmen::training {

using gomoku::Network;

namespace {

template <int inputs, int outputs>
void roundLayer(Network::Layer<inputs, outputs>& numbers,
                const RealNetwork::Layer<inputs, outputs>& reals)
{
    for (int input = 0; input < inputs; input += 2) {
        Reals<2 * outputs> pairs;
        for (int place = 0; place < 2 * outputs; ++place)
            pairs[place] = reals.rows[input + place % 2][place / 2];
        roundInto(numbers.rows[input / 2], pairs, Network::weightUnit);
    }
    roundInto(numbers.biases, reals.biases, Network::weightUnit);
}

} // namespace

Network RealNetwork::rounded() const
{
    Network network;
    for (int pattern = 0; pattern < gomoku::patternCount; ++pattern)
        roundInto(network.features[pattern], features[pattern], Network::featureUnit);
    for (std::size_t number = 0; number < heads.size(); ++number) {
        Network::Head& head = network.heads[number];
        roundLayer(head.hidden, heads[number].hidden);
        roundLayer(head.deep, heads[number].deep);
        roundInto(head.hiddenValue, heads[number].hiddenValue, Network::weightUnit);
        roundInto(head.deepValue, heads[number].deepValue, Network::weightUnit);
        roundLayer(head.policy, heads[number].policy);
    }
    return network;
}

} // namespace banmen::training
