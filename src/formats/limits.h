#pragma once

#include <cstddef>

/// What readers refuse to go past. All are far above real files, and together they keep reading
/// within 1 GiB of memory.
namespace banmen::limits {

inline constexpr std::size_t fileBytes = std::size_t{128} << 20;
inline constexpr std::size_t gamesInFile = 1'000'000;
/// The text of one game, variations and comments included.
inline constexpr std::size_t gameBytes = std::size_t{32} << 20;
inline constexpr std::size_t movesInGame = 1'000'000;
inline constexpr int movesInLine = 1'000;
inline constexpr std::size_t nesting = 2'000;

} // namespace banmen::limits
