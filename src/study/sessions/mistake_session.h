#pragma once

#include "study/school.h"
#include "study/sessions/drill_session.h"

namespace banmen {

/// The player's own mistakes: those of a review, or else those that are due again. It keeps those
/// that are missed, and plans when they return.
class MistakeSession : public DrillSession {
    Q_OBJECT

public:
    MistakeSession(Drill& drill, School& school, const DrillRequest& request);

    /// Once the drill is done: when the next stored exercise is due.
    [[nodiscard]] std::optional<QDate> nextDay() const { return m_nextDay; }

    [[nodiscard]] QString heading() const override;
    [[nodiscard]] QString question() const override;
    [[nodiscard]] QString afterword() const override;
    [[nodiscard]] QString ending() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] std::optional<Offer> sideOffer() override;

private:
    void start(std::vector<Exercise> exercises);
    void record(int index, bool isSolved);
    void askForPlan();

    School& m_school;
    GameKind m_game;
    int m_most; ///< Zero for all that are due.
    bool m_isRetry;
    bool m_isLoading; ///< The library has yet to say what is due.
    std::vector<Exercise> m_exercises;
    std::optional<QDate> m_nextDay;
};

} // namespace banmen
