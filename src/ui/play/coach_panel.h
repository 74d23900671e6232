#pragma once

#include <QFrame>

#include <memory>

namespace banmen {

namespace Ui {
class CoachPanel;
}
class GameController;

/// Appears when the coach objects to a move, and offers to take it back.
class CoachPanel : public QFrame {
    Q_OBJECT

public:
    CoachPanel(GameController& controller, QWidget* parent);
    ~CoachPanel() override;

signals:
    void answered();

private:
    void refresh();

    std::unique_ptr<Ui::CoachPanel> m_ui;
    GameController& m_controller;
};

} // namespace banmen
