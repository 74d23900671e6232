#pragma once

#include <cstddef>
#include <cstdint>

/// What readers refuse to go past. All are above the largest real files: opening books of 11
/// million moves, which take 100 MB as SGF.
namespace banmen::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
inline constexpr std::size_t gamesInFile = 1'000'000;
/// The text of one game, variations and comments included.
inline constexpr std::size_t gameBytes = std::size_t{192} << 20;
/// The same in a format that has no variations.
inline constexpr std::size_t plainGameBytes = std::size_t{1} << 20;
/// In plain text: a stretch that holds no game.
inline constexpr std::size_t idleTextBytes = std::size_t{4} << 20;
inline constexpr std::size_t movesInGame = 16'000'000;
inline constexpr int movesInLine = 1'000;
inline constexpr std::size_t nesting = 2'000;

inline constexpr int problemsInSet = 20'000;

/// Of another program's book of values, on the disk and unpacked.
inline constexpr std::int64_t bookBytes = std::int64_t{4} << 30;
inline constexpr std::uint32_t positionsInBook = 100'000'000;

} // namespace banmen::limits
