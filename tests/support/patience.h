#pragma once

namespace banmen::test {

/// In milliseconds: how long a test waits for an engine. The sanitizers make searches far slower.
inline constexpr int patience = 240'000;

} // namespace banmen::test
