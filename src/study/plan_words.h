#pragma once

#include "coach/ladder.h"
#include "study/plan.h"

#include <QCoreApplication>

namespace banmen {

/// Says what a day's steps are, and why they were chosen.
class PlanWords {
    Q_DECLARE_TR_FUNCTIONS(PlanWords)

public:
    struct Step {
        QString title;
        QString reason;
    };

    /// `opponent` is the one that the day's game would have.
    [[nodiscard]] static Step of(const PlanStep& step, const Rung& opponent, const Ladder& ladder);

private:
    [[nodiscard]] static Step ofDrill(const PlanStep& step);
    [[nodiscard]] static Step ofLesson(const Lesson& lesson, int left, const QString& weakness);
};

} // namespace banmen
