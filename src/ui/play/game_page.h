#pragma once

#include "library/catalog.h"
#include "study/live_analysis.h"
#include "ui/shell/page.h"

#include <algorithm>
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

/// The board and the panel beside it, for play and for replay.
class GamePage : public Page {
    Q_OBJECT

public:
    explicit GamePage(const PageContext& context);
    ~GamePage() override;

    [[nodiscard]] BoardScene& scene() const;

    /// Shows what the stored games played here, in place of the move list.
    void setExploring(bool exploring);
    void setAnalysing(bool analysing);
    /// In play. A replay and the analysis show it anyway.
    void setShowsOpening(bool shown);
    void toggleAutoplay();

    [[nodiscard]] QList<QAction*> tools() const override;
    [[nodiscard]] std::optional<Game> shownGame() const override;
    void enter() override;
    void leave() override;

signals:
    void gamesRequested(const banmen::PositionFilter& filter);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showBoard(const BoardSnapshot& snapshot);
    void showGame();
    void showNote();
    void showClocks();
    void showStatus();
    void showPanels();

    std::unique_ptr<Ui::GamePage> m_ui;
    GameActions& m_actions;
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
