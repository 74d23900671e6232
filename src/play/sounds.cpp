#include "play/sounds.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace banmen {
namespace {

/// A sine wave that is struck and dies away. Times are in seconds.
struct Tone {
    double start;
    double hertz;
    double loudness;
    double decay;

    [[nodiscard]] double end() const { return start + 9 * decay; }

    [[nodiscard]] double at(double time) const
    {
        constexpr double attack = 0.001;
        const double age = std::max(time - start, 0.0);
        return loudness * std::min(age / attack, 1.0) * std::exp(-age / decay)
               * std::sin(2 * std::numbers::pi * hertz * age);
    }
};

/// A stone on wood: the thud of the board, and a click.
constexpr std::array<Tone, 3> knock{
    {{0, 310, 0.10, 0.016}, {0, 870, 0.08, 0.008}, {0, 2300, 0.05, 0.003}}};
/// A major chord, note by note. It suits a win and a loss.
constexpr std::array<Tone, 3> chime{
    {{0, 523.25, 0.08, 0.12}, {0.12, 659.26, 0.08, 0.12}, {0.24, 783.99, 0.08, 0.16}}};

} // namespace

std::string_view nameOf(Sound sound)
{
    return sound == Sound::Move ? "move" : "result";
}

std::vector<std::int16_t> samplesOf(Sound sound)
{
    const std::span tones(sound == Sound::Move ? knock : chime);
    const double length = std::ranges::max(tones, {}, &Tone::end).end();
    std::vector<std::int16_t> samples(static_cast<std::size_t>(length * samplesPerSecond));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        double sum = 0;
        for (const Tone& tone : tones)
            sum += tone.at(static_cast<double>(i) / samplesPerSecond);
        samples[i] = static_cast<std::int16_t>(sum * INT16_MAX);
    }
    return samples;
}

} // namespace banmen
