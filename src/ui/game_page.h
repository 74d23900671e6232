#pragma once

#include "controller/game_controller.h"

#include <QWidget>

namespace banmen {

namespace Ui {
class GamePage;
}

class BoardScene;

/// The board and the panel beside it, connected to a GameController.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(GameController& controller, QWidget* parent = nullptr);
    ~GamePage() override;

    [[nodiscard]] BoardScene& scene() const;

signals:
    void playAgainRequested();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGame();
    void showStatus();

    std::unique_ptr<Ui::GamePage> m_ui;
    GameController& m_controller;
};

} // namespace banmen
