#pragma once

#include "coach/problem.h"
#include "formats/game_file.h"

namespace banmen {

/// A problem of a file that cannot be used.
struct BadProblem {
    QString title;
    /// Its `game` is the problem's number in the file.
    ReadError error;
};

/// The problems of a file in any format, with the bad ones in their places.
struct ProblemFile {
    std::vector<std::variant<Problem, BadProblem>> entries = {};
    /// About the whole file, of which nothing is then taken.
    std::optional<ReadError> error = {};
    Warnings warnings = {};

    [[nodiscard]] std::vector<Problem> problems() const;
    [[nodiscard]] std::vector<BadProblem> badProblems() const;
};

/// `progress` has the share that is done, and cancels by returning false.
[[nodiscard]] ProblemFile readProblems(const GameFile& file, const ReadProgress& progress = {});

/// Whether Banmen wrote the file as a set, so that opening it as games would give the answers away.
[[nodiscard]] bool isProblemSet(const GameFile& file);

} // namespace banmen
