#pragma once

#include "formats/reading/read_error.h"
#include "library/problems/problem_results.h"

#include <variant>

namespace banmen {

// The small JSON file in which a pupil sends results. docs/problems.md describes it.

inline constexpr qint64 largestResultsFile = qint64{8} << 20;

[[nodiscard]] QByteArray resultsFile(const PlayerResults& sent, const QString& setTitle);
[[nodiscard]] std::variant<PlayerResults, ReadError> readResults(const QByteArray& bytes);
[[nodiscard]] std::variant<PlayerResults, ReadError> openResults(const QString& path);

} // namespace banmen
