#pragma once

#include "study/problems/problem_shelf.h"
#include "ui/learn/school_tab.h"
#include "ui/widgets/text_table_model.h"

#include <memory>

namespace banmen {

namespace Ui {
class ProblemsTab;
}

/// The problem sets of one game: to solve, to fill, to print, and to see the results of.
class ProblemsTab : public SchoolTab {
    Q_OBJECT

public:
    explicit ProblemsTab(QWidget* parent = nullptr);
    ~ProblemsTab() override;

    void attach(const PageContext& context) override;
    void focusMainControl() override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] ProblemShelf& shelf() const { return context().problems; }
    /// The open set, if it is of this game. Otherwise null.
    [[nodiscard]] std::shared_ptr<const ProblemSet> shownSet() const;
    [[nodiscard]] std::vector<int> selectedRows() const;

    void connectButtons();
    void fillMenus();
    void fill() override;
    void showSet();
    void showProblems();
    void showSelection();

    void askForNewSet();
    void askToRemoveSet();
    void askToRemoveProblems();
    void saveResults();
    void moveBy(int places);
    void solveFrom(int index);

    std::unique_ptr<Ui::ProblemsTab> m_ui;
    TextTableModel m_model;
    std::optional<GameKind> m_askedFor;
    SetId m_shownId = 0;
    std::optional<int> m_wantedRow;
};

} // namespace banmen
