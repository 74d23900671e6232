#include "engine/othello/model.h"

#include "engine/embedded.h"

// The encoding is a list of numbers: the errors, then each phase's weights without their mirror
// twins. A number takes seven bits a byte, low bits first, and its sign is its lowest bit. Most
// weights are small, and take one byte.

namespace banmen::othello {
namespace {

constexpr unsigned moreFollows = 0x80;

void append(std::vector<std::uint8_t>& bytes, int number)
{
    auto bits = static_cast<unsigned>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; bits >= moreFollows; bits /= moreFollows)
        bytes.push_back(static_cast<std::uint8_t>(bits | moreFollows));
    bytes.push_back(static_cast<std::uint8_t>(bits));
}

class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    std::int16_t next()
    {
        unsigned bits = 0;
        for (int shift = 0; shift < 16 && m_place < m_bytes.size(); shift += 7) {
            const unsigned byte = m_bytes[m_place++];
            bits |= byte % moreFollows << shift;
            if (byte < moreFollows)
                return static_cast<std::int16_t>(bits / 2 ^ (0 - bits % 2));
        }
        m_failed = true;
        return 0;
    }

    [[nodiscard]] bool tookExactlyAll() const { return !m_failed && m_place == m_bytes.size(); }

private:
    std::span<const std::uint8_t> m_bytes;
    std::size_t m_place = 0;
    bool m_failed = false;
};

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
            append(bytes, errors.evaluation);
            append(bytes, errors.probe);
        }
    }
    const std::vector<int> twins = mirrorTwins();
    for (const Weights& weights : std::span(m_weights.as<Weights>(), phaseCount)) {
        for (int weight = 0; weight < weightsPerPhase; ++weight) {
            if (twinOf(twins, weight) == weight)
                append(bytes, weights[weight]);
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
