#include "engine/othello/model.h"

#include "engine/embedded.h"
#include "engine/number_list.h"

#include <cstdint>

// The encoding is a list of numbers: the errors, then each phase's weights without their mirror
// twins.

namespace banmen::othello {
namespace {

int twinOf(const std::vector<int>& twins, int weight)
{
    return weight < std::ssize(twins) ? twins[weight] : weight;
}

} // namespace

std::optional<Model> Model::decode(std::span<const std::uint8_t> bytes)
{
    Model model;
    NumberReader numbers(bytes);
    for (auto& row : model.m_errors) {
        for (Errors& errors : row)
            errors = {numbers.next(), numbers.next()};
    }

    const std::vector<int> twins = mirrorTwins();
    for (int phase = 0; phase < phaseCount; ++phase) {
        const auto weights = model.weights(phase);
        for (int weight = 0; weight < weightsPerPhase; ++weight) {
            const int twin = twinOf(twins, weight);
            weights[weight] = twin == weight ? numbers.next() : weights[twin];
        }
    }
    if (!numbers.tookExactlyAll())
        return std::nullopt;
    return model;
}

std::vector<std::uint8_t> Model::encoded() const
{
    std::vector<std::uint8_t> bytes;
    for (const auto& row : m_errors) {
        for (const Errors& errors : row) {
            appendNumber(bytes, errors.evaluation);
            appendNumber(bytes, errors.probe);
        }
    }
    const std::vector<int> twins = mirrorTwins();
    for (const Weights& weights : std::span(m_weights.as<Weights>(), phaseCount)) {
        for (int weight = 0; weight < weightsPerPhase; ++weight) {
            if (twinOf(twins, weight) == weight)
                appendNumber(bytes, weights[weight]);
        }
    }
    return bytes;
}

const Model& Model::builtIn()
{
    static const Model model = decode(embedded::othelloModel()).value();
    return model;
}

} // namespace banmen::othello
