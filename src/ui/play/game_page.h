#pragma once

#include "library/catalog.h"
#include "study/live_analysis.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class GamePage;
}

class AnalysisPanel;
class BoardScene;
class ExplorerPanel;
class GameController;
class NavigationBar;
class NotesPanel;
class Session;

/// The board and the panel beside it, for play and for replay.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(Session& session, QWidget* parent);
    ~GamePage() override;

    [[nodiscard]] BoardScene& scene() const;

    /// Shows what the stored games played here, in place of the move list.
    void setExploring(bool exploring);
    void setAnalysing(bool analysing);
    /// In play. A replay and the analysis show it anyway.
    void setShowsOpening(bool shown);
    void toggleAutoplay();

signals:
    void playAgainRequested();
    void reviewRequested();
    void gamesRequested(const banmen::PositionFilter& filter);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showBoard(const BoardSnapshot& snapshot);
    void showGame();
    void showNote();
    void showClocks();
    void showStatus();
    void showPanels();

    std::unique_ptr<Ui::GamePage> m_ui;
    Session& m_session;
    GameController& m_controller;
    LiveAnalysis m_analysis;
    AnalysisPanel* m_analysisPanel = nullptr;
    ExplorerPanel* m_explorer = nullptr;
    NotesPanel* m_notes = nullptr;
    NavigationBar* m_navigation = nullptr;
    bool m_exploring = false;
    bool m_showsOpening = false;
};

} // namespace banmen
