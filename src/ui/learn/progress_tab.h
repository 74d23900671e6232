#pragma once

#include "study/progress.h"
#include "ui/learn/school_tab.h"

#include <memory>

namespace banmen {

namespace Ui {
class ProgressTab;
}

/// How far the player has come in lessons, puzzles and games. Everything on it leads somewhere.
class ProgressTab : public SchoolTab {
    Q_OBJECT

public:
    explicit ProgressTab(QWidget* parent = nullptr);
    ~ProgressTab() override;

private:
    void fill() override;
    void showAccuracy();
    void showTables();
    void showStatus();
    void showTiles();
    void retry(const std::vector<Exercise>& positions);
    void listGames(const QString& title, const Progress::Results& results);

    std::unique_ptr<Ui::ProgressTab> m_ui;
    Progress m_progress;
};

} // namespace banmen
