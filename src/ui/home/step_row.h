#pragma once

#include "study/school.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class StepRow;
}

/// Something to work on, with why it is suggested and the button that starts it.
class StepRow : public QWidget {
    Q_OBJECT

public:
    explicit StepRow(QWidget* parent = nullptr);
    ~StepRow() override;

    void showStep(const DrillRequest& step);
    /// From now on it shows the plan's next step for the game of setGame().
    void follow(School& school);
    void setGame(GameKind game);
    /// Makes its button the main one of its card.
    void stress();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void ask();
    void showWords();

    std::unique_ptr<Ui::StepRow> m_ui;
    School* m_school = nullptr;
    GameKind m_game = {};
    std::optional<DrillRequest> m_step;
    Phrase m_lessonTitle;
};

} // namespace banmen
