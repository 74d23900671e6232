#pragma once

#include "study/plan_words.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class StepRow;
}

/// A step of the day, with why it was chosen, and its button or its tick.
class StepRow : public QWidget {
    Q_OBJECT

public:
    explicit StepRow(QWidget* parent = nullptr);
    ~StepRow() override;

    /// The next step has the main button.
    void showStep(const PlanStep& step, const PlanWords::Step& words, GameKind game, bool isNext);

signals:
    void begun();

private:
    std::unique_ptr<Ui::StepRow> m_ui;
};

} // namespace banmen
