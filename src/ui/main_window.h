#pragma once

#include "controller/game_setup.h"
#include "controller/session.h"
#include "ui/language_switch.h"

#include <QMainWindow>

class QMimeData;

namespace banmen {

namespace Ui {
class MainWindow;
}

class GameActions;
class GameOpener;
class GamePage;
class GameSaver;
class HistoryPage;
class PracticePage;
class ReviewPage;
class RulesDialog;
class StartPage;

/// The one window: its pages, and the ways between them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `languages` must outlive the window.
    explicit MainWindow(LanguageSwitch& languages);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }

    /// Skips the start page, and plays the CPU with the last choices for that game.
    void playAgainstCpu(GameKind game);
    void openFile(const QString& path, const ReadOptions& options = {});

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectPages();
    void connectFileActions();

    // Only the start page is made at once, so that it appears sooner.
    [[nodiscard]] GamePage* gamePage();
    [[nodiscard]] HistoryPage* historyPage();
    [[nodiscard]] ReviewPage* reviewPage();
    [[nodiscard]] PracticePage* practicePage();
    /// The start page's choices for the kind of game that the controller has.
    [[nodiscard]] GameSetup setupOfCurrentGame();
    [[nodiscard]] bool isOnGamePage() const;
    void showPage(QWidget* page);
    void showTitle();
    void showGameInProgress();
    void showLibraryProblem();

    void playNewGame();
    void review(const Game& game, GameId id);
    void openData(const QMimeData* offered);
    void showRules();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    StartPage* m_startPage = nullptr;
    GamePage* m_gamePage = nullptr;
    HistoryPage* m_historyPage = nullptr;
    ReviewPage* m_reviewPage = nullptr;
    PracticePage* m_practicePage = nullptr;
    RulesDialog* m_rules = nullptr;
    std::unique_ptr<GameActions> m_actions;
    std::unique_ptr<GameOpener> m_opener;
    std::unique_ptr<GameSaver> m_saver;
};

} // namespace banmen
