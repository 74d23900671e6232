#pragma once

#include "cli/console.h"
#include "cli/options.h"

// Each command has a source file of its own, and may throw UsageError.

namespace banmen::cli {

ExitStatus runPlay(const Options& options);
ExitStatus runShow(const Options& options);
ExitStatus runBest(const Options& options);
ExitStatus runSolve(const Options& options);
ExitStatus runReview(const Options& options);
ExitStatus runPuzzles(const Options& options);
ExitStatus runProblems(const Options& options);
ExitStatus runMatch(const Options& options);
ExitStatus runEngine(const Options& options);
ExitStatus runPerft(const Options& options);
ExitStatus runConvert(const Options& options);
ExitStatus runExplore(const Options& options);
ExitStatus runBook(const Options& options);
ExitStatus runLibrary(const Options& options);

} // namespace banmen::cli
