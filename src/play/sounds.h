#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace banmen {

enum class Sound : std::uint8_t { Move, Result };

inline constexpr std::array allSounds{Sound::Move, Sound::Result};
inline constexpr int samplesPerSecond = 44'100;

[[nodiscard]] std::string_view nameOf(Sound sound);

/// One channel.
[[nodiscard]] std::vector<std::int16_t> samplesOf(Sound sound);

} // namespace banmen
