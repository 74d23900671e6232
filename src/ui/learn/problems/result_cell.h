#pragma once

#include "library/problems/problem_results.h"
#include "ui/widgets/text_table_model.h"

namespace banmen {

/// A dash for a problem that has not been tried.
[[nodiscard]] TextTableModel::Cell resultCell(const std::optional<ProblemResult>& result);

} // namespace banmen
