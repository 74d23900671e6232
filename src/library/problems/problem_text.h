#pragma once

#include "coach/problem.h"

#include <string_view>

namespace banmen {

// One problem as one SGF tree. docs/problems.md describes the properties.

[[nodiscard]] std::string problemText(const Problem& problem);
/// Reads what problemText() wrote. Nothing if it is damaged.
[[nodiscard]] std::optional<Problem> fromProblemText(std::string_view text);

/// Whether the record states a goal, as every problem that Banmen writes does.
[[nodiscard]] bool statesGoal(const Game& record);
/// The problem at the cursor of a record. Of one that states no goal, only the main line is
/// accepted, since a collection's variations are as often wrong tries. Throws ReadFailure.
[[nodiscard]] Problem problemAtCursor(const Game& record);

} // namespace banmen
