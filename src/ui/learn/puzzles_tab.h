#pragma once

#include "ui/learn/school_tab.h"
#include "ui/widgets/trend_graph.h"

#include <map>
#include <memory>

namespace banmen {

namespace Ui {
class PuzzlesTab;
}

/// Sets of puzzles, the game's trainer, and the puzzle rating.
class PuzzlesTab : public SchoolTab {
    Q_OBJECT

public:
    explicit PuzzlesTab(QWidget* parent = nullptr);
    ~PuzzlesTab() override;

    [[nodiscard]] static Trend ratingTrendOf(const School& school, GameKind game);

private:
    void fill() override;
    void showFilter();
    void readFilter();
    void showTrainer();
    void train(DrillRequest::Kind kind);

    std::unique_ptr<Ui::PuzzlesTab> m_ui;
    std::optional<GameKind> m_shownGame;
    PuzzleFilter m_filter;
    std::map<GameKind, PuzzleFilter> m_chosen;
    int m_trainerSize = 0;
};

} // namespace banmen
