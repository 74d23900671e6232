#pragma once

#include "study/plan.h"

#include <QFrame>

#include <memory>

namespace banmen {

namespace Ui {
class TodayCard;
}

class School;
class Session;

/// The steps of the day at one game.
class TodayCard : public QFrame {
    Q_OBJECT

public:
    explicit TodayCard(QWidget* parent = nullptr);
    ~TodayCard() override;

    /// Before it is shown.
    void attach(School& school, Session& session);
    /// Asks for the plan of the last game that was played, or chosen here.
    void refresh();
    [[nodiscard]] const std::optional<DayPlan>& plan() const { return m_plan; }

signals:
    void planChanged();

private:
    void showPlan();
    void begin(const PlanStep& step);

    std::unique_ptr<Ui::TodayCard> m_ui;
    School* m_school = nullptr;
    Session* m_session = nullptr;
    std::optional<DayPlan> m_plan;
};

} // namespace banmen
