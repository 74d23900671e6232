#pragma once

#include "library/problems/set_store.h"
#include "study/drill_request.h"
#include "study/school.h"
#include "study/sessions/drill_session.h"

#include <QElapsedTimer>

#include <set>

namespace banmen {

/// The problems of a set, in their order. It keeps each try and its time.
class ProblemSession : public DrillSession {
    Q_OBJECT

public:
    ProblemSession(Drill& drill, School& school, const DrillRequest& request);

    [[nodiscard]] QString heading() const override;
    [[nodiscard]] QString afterword() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] bool goesBack() const override { return true; }
    void setShown(bool isShown) override;

private:
    /// Adds the time since the clock was last read to the problem that was on the board.
    void readClock();
    void noteFirstTry(int index, bool isSolved);
    void keep(int index, bool isSolved, int tries);

    School& m_school;
    std::shared_ptr<const ProblemSet> m_set;
    QElapsedTimer m_clock;
    int m_timed = 0; ///< The problem that the clock runs for.
    bool m_isShown = true;
    /// By problem: what has not been stored yet.
    std::map<int, Milliseconds> m_spent;
    std::set<int> m_tried;
    std::set<int> m_missed;
    std::set<int> m_helped;
};

} // namespace banmen
