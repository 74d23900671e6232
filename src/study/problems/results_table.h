#pragma once

#include "library/problems/problem_results.h"
#include "library/problems/set_store.h"

#include <QCoreApplication>

#include <memory>

namespace banmen {

/// Each player against each problem of a set.
class ResultsTable {
    Q_DECLARE_TR_FUNCTIONS(ResultsTable)

public:
    ResultsTable() = default;
    /// A pupil at another computer who has tried none of the problems is left out.
    ResultsTable(std::shared_ptr<const ProblemSet> set, std::vector<PlayerResults> players);

    [[nodiscard]] const ProblemSet& set() const { return *m_set; }
    [[nodiscard]] const std::vector<PlayerResults>& players() const { return m_players; }
    /// With a number if an earlier player has the same.
    [[nodiscard]] QString nameOf(int player) const;
    /// Its title, or else its task.
    [[nodiscard]] QString titleOf(int problem) const;
    /// Nothing if the player has not tried it.
    [[nodiscard]] std::optional<ProblemResult> at(int problem, int player) const;
    [[nodiscard]] int solvedBy(int player) const;
    [[nodiscard]] int triedBy(int problem) const;
    /// How many did not solve it at their first try.
    [[nodiscard]] int missedBy(int problem) const;
    /// All the problems, and those that most players missed first. Of two such, that which fewer
    /// have tried.
    [[nodiscard]] std::vector<int> byMisses() const;

    /// UTF-8 with a byte-order mark, which spreadsheets need to know it.
    [[nodiscard]] QByteArray csv() const;

private:
    std::shared_ptr<const ProblemSet> m_set = std::make_shared<ProblemSet>();
    std::vector<PlayerResults> m_players;
};

/// A player's results for just the problems of a set.
[[nodiscard]] ProblemResults resultsWithin(const ProblemSet& set, const ProblemResults& results);

} // namespace banmen
