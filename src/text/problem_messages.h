#pragma once

#include "coach/problem_check.h"
#include "library/problems/problem_file.h"
#include "library/problems/problem_results.h"

#include <QCoreApplication>

namespace banmen {

/// Words for problems, and for the players who solve them.
class ProblemMessages {
    Q_DECLARE_TR_FUNCTIONS(ProblemMessages)

public:
    [[nodiscard]] static QString name(Goal goal, GameKind game);
    /// "Black to play and win."
    [[nodiscard]] static QString task(Goal goal, const Position& position);
    /// The solution and the other accepted moves, or the forbidden points.
    [[nodiscard]] static QString answer(const Problem& problem);
    /// Each with the foul that it would be, where the rules agree that it is one.
    [[nodiscard]] static QString forbiddenPoints(const Position& position,
                                                 const std::vector<Square>& points);
    /// What speaks against a problem, a sentence each. Empty if nothing does.
    [[nodiscard]] static QStringList warnings(const Problem& problem, const ProblemCheck& check);
    [[nodiscard]] static QString fault(const BadProblem& bad);
    /// "Solved · 2 tries · 0:45".
    [[nodiscard]] static QString result(const ProblemResult& result);

    /// "Player 1" for one who has no name.
    [[nodiscard]] static QString name(const Profile& player);
    [[nodiscard]] static QString refusal(ProfileRefusal refusal);

private:
    [[nodiscard]] static QString refutation(const Problem& problem,
                                            const ProblemCheck::Refutation& refutation);
};

} // namespace banmen
