#pragma once

#include <cstdint>

namespace banmen {

/// Which build of the vector code runs. Both give the same results.
enum class Instructions : std::uint8_t { Portable, Avx2 };

[[nodiscard]] Instructions fastestInstructions();

} // namespace banmen
