#pragma once

#include "text/opening_names.h"

namespace banmen::othello {

[[nodiscard]] std::span<const NamedOpening> namedOpenings();

} // namespace banmen::othello
