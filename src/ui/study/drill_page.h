#pragma once

#include "study/practice_schedule.h"
#include "ui/shell/page.h"

#include <algorithm>
#include <cstdint>
#include <memory>

namespace banmen {

namespace Ui {
class DrillPage;
}

/// Asks for moves: in the mistakes of a review, in the positions that are due again, or in the
/// lessons of How to play.
class DrillPage : public Page {
    Q_OBJECT

public:
    explicit DrillPage(const PageContext& context);
    ~DrillPage() override;

    [[nodiscard]] Drill& drill() { return m_drill; }
    [[nodiscard]] PracticeSchedule& schedule() { return m_schedule; }

    void retry(const std::vector<Exercise>& exercises);
    void practise();
    void teach(GameKind game);

    [[nodiscard]] QList<QAction*> tools() const override;
    void enter() override { refresh(); }

signals:
    void retryFinished();
    void practiceFinished();

private:
    enum class Purpose : std::uint8_t { Retry, Practice, Lessons };

    [[nodiscard]] bool isAtLastLesson() const;
    void goOn();
    void refresh();
    void showButtons();
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] QString remark() const;
    [[nodiscard]] QString summary() const;

    std::unique_ptr<Ui::DrillPage> m_ui;
    Purpose m_purpose = Purpose::Practice;
    Drill m_drill;
    PracticeSchedule m_schedule;
    QString m_announced;
};

} // namespace banmen
