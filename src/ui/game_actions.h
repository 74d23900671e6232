#pragma once

#include "controller/game_controller.h"

class QAction;
class QKeyEvent;

namespace banmen {

namespace Ui {
class MainWindow;
}

class BoardScene;

/// Connects the window's Move and View actions to a game, and keeps them enabled only while they
/// can do something.
class GameActions : public QObject {
public:
    GameActions(Ui::MainWindow& ui, GameController& controller, BoardScene& scene);

    /// Whether the game is on screen.
    void setActive(bool active);
    /// A disabled action lets its shortcut through. True if this was Undo's or Redo's, which the
    /// message line then explains.
    bool explainDisabledShortcut(const QKeyEvent& event);

private:
    void refresh();
    void copyMoves();

    Ui::MainWindow& m_ui;
    GameController& m_controller;
    BoardScene& m_scene;
    QList<QAction*> m_playerMenus;
    bool m_active = false;
};

} // namespace banmen
