#pragma once

#include "library/game_summary.h"
#include "play/game_setup.h"

#include <QObject>

class QAction;
class QWidget;

namespace banmen {

namespace Ui {
class MainWindow;
}

class EditorPage;
class GameActions;
class GamePage;
class HistoryPage;
class LanguageSwitch;
class LessonPage;
class PracticePage;
class ReviewPage;
class Session;
class StartPage;

/// The window's pages, and the ways between them.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Ui::MainWindow& ui, Session& session, GameActions& actions,
              LanguageSwitch& languages);

    [[nodiscard]] bool isOnGamePage() const;
    /// The game on screen, or else the one that the start page would begin.
    [[nodiscard]] Game gameAtHand() const;

    void showLessons(GameKind game);

signals:
    void pageAdded();
    void pageChanged();

private:
    void connectStartPage();
    void connectActions();
    void connectSession();

    // Only the start page is made at once, so that it appears sooner.
    [[nodiscard]] GamePage* gamePage();
    [[nodiscard]] HistoryPage* historyPage();
    [[nodiscard]] ReviewPage* reviewPage();
    [[nodiscard]] PracticePage* practicePage();
    [[nodiscard]] EditorPage* editorPage();
    [[nodiscard]] LessonPage* lessonPage();
    void add(QWidget* page);

    void show(QWidget* page);
    [[nodiscard]] QList<QAction*> toolsOf(const QWidget* page) const;
    void showGameInProgress();

    /// The start page's choices for the kind of game that the controller has.
    [[nodiscard]] GameSetup setupOfCurrentGame() const;
    void playNewGame();
    void playFrom(const Position& position);
    void review(const Game& game, GameId id);

    Ui::MainWindow& m_ui;
    Session& m_session;
    GameActions& m_actions;
    StartPage* m_startPage;
    GamePage* m_gamePage = nullptr;
    HistoryPage* m_historyPage = nullptr;
    ReviewPage* m_reviewPage = nullptr;
    PracticePage* m_practicePage = nullptr;
    EditorPage* m_editorPage = nullptr;
    LessonPage* m_lessonPage = nullptr;
    GameId m_editorSource = 0; ///< The game whose position the editor began with.
};

} // namespace banmen
