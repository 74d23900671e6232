#pragma once

#include "controller/game_controller.h"
#include "ui/language_switch.h"

#include <QMainWindow>

namespace banmen {

namespace Ui {
class MainWindow;
}

class GameActions;
class GamePage;
class RulesDialog;
class StartPage;

/// The one window: its pages, and the ways between them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `languages` must outlive the window.
    explicit MainWindow(LanguageSwitch& languages);
    ~MainWindow() override;

    [[nodiscard]] GameController& controller() { return m_controller; }

    /// Skips the start page, and plays the CPU with the last choices for that game.
    void playAgainstCpu(GameKind game);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPage(QWidget* page);
    void play(Game game);
    void playNewGame();
    void paste();
    void showRules();
    void showAbout();
    void showTitle();
    [[nodiscard]] bool isOnGamePage() const;

    std::unique_ptr<Ui::MainWindow> m_ui;
    GameController m_controller;
    StartPage* m_startPage;
    GamePage* m_gamePage;
    RulesDialog* m_rules = nullptr;
    std::unique_ptr<GameActions> m_actions;
};

} // namespace banmen
