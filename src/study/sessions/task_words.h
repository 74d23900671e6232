#pragma once

#include "study/sessions/drill_session.h"

#include <QCoreApplication>

namespace banmen {

/// What the page says about the state of a drill.
class TaskWords {
    Q_DECLARE_TR_FUNCTIONS(TaskWords)

public:
    TaskWords(const Drill& drill, const DrillSession& session) : m_drill(drill), m_session(session)
    {
    }

    /// The small print, with the rule or the count of discs where that matters.
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString explanation() const;
    /// About the last click. Usually empty.
    [[nodiscard]] QString remark() const;

private:
    [[nodiscard]] QString nameOf(Move move) const;
    // The headlines after a wrong try, and once the answer is shown.
    [[nodiscard]] QString reproach() const;
    [[nodiscard]] QString disclosure() const;
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] QString refutation() const;
    [[nodiscard]] QString moral() const;
    [[nodiscard]] QString line() const;

    const Drill& m_drill;
    const DrillSession& m_session;
};

} // namespace banmen
