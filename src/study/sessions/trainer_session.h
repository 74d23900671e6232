#pragma once

#include "study/school.h"
#include "study/sessions/drill_session.h"

#include <set>

namespace banmen {

/// One position after another, without end and without a rating.
class TrainerSession : public DrillSession {
    Q_OBJECT

public:
    [[nodiscard]] QString status() const override;
    /// Empty, since the next position is on its way.
    [[nodiscard]] QString ending() const override { return {}; }
    [[nodiscard]] std::optional<Offer> onward() override;

protected:
    TrainerSession(Drill& drill, School& school, DrillRequest request);

    [[nodiscard]] const DrillRequest& request() const { return m_request; }
    [[nodiscard]] const School& school() const { return m_school; }

private:
    virtual void showNext() = 0;

    School& m_school;
    DrillRequest m_request;
    int m_tried = 0;
    int m_right = 0;
};

/// Endings to play out for the best score, or to count.
class EndingSession : public TrainerSession {
    Q_OBJECT

public:
    EndingSession(Drill& drill, School& school, const DrillRequest& request);

    [[nodiscard]] QString heading() const override;
    [[nodiscard]] QString question() const override;
    [[nodiscard]] QString afterword() const override;

private:
    void showNext() override;

    BackgroundJob m_job{QThread::LowPriority};
};

/// Wins by fours, to be entered on a board that stays as it was.
class ReadingSession : public TrainerSession {
    Q_OBJECT

public:
    static constexpr int fewestFours = 2;
    static constexpr int mostFours = 7;

    ReadingSession(Drill& drill, School& school, const DrillRequest& request);

    [[nodiscard]] QString heading() const override { return tr("Reading trainer"); }
    [[nodiscard]] QString question() const override;

private:
    void showNext() override;

    std::set<QString> m_seen;
};

} // namespace banmen
