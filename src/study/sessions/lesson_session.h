#pragma once

#include "study/school.h"
#include "study/sessions/drill_session.h"

namespace banmen {

/// A lesson of the course. One that has been begun opens at its first open task.
class LessonSession : public DrillSession {
    Q_OBJECT

public:
    LessonSession(Drill& drill, School& school, Lesson lesson);

    [[nodiscard]] QString heading() const override { return m_lesson.title().text(); }
    [[nodiscard]] QString status() const override;
    [[nodiscard]] QString ending() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] bool goesBack() const override { return true; }
    [[nodiscard]] std::optional<Offer> onward() override;
    [[nodiscard]] std::optional<Offer> sideOffer() override;

private:
    [[nodiscard]] std::vector<int> unsolved() const
    {
        return m_lesson.openTasksIn(m_school.record());
    }
    [[nodiscard]] bool isComplete() const { return m_lesson.isCompleteIn(m_school.record()); }
    /// Null after the last.
    [[nodiscard]] const Lesson* following() const;
    [[nodiscard]] std::optional<Offer> skippingSolved();

    School& m_school;
    Lesson m_lesson;
    bool m_isResumed = false;
    bool m_hasSolved = false;
};

} // namespace banmen
