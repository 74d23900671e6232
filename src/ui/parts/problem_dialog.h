#pragma once

#include "study/problems/problem_maker.h"
#include "study/problems/problem_shelf.h"
#include "ui/page/page.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class ProblemDialog;
}

/// Makes a problem, or edits one. It deletes itself when it is closed.
class ProblemDialog : public QDialog {
    Q_OBJECT

public:
    /// Of the position at the cursor. What the game has from there is offered as the solution.
    ProblemDialog(const PageContext& context, const Game& game, QWidget* parent);
    ProblemDialog(const PageContext& context, const Problem& problem, ProblemPlace place,
                  QWidget* parent);
    ~ProblemDialog() override;

    void accept() override;

private:
    void setUp(const PageContext& context);
    void showSets();
    void refresh();
    void showFinding();
    void toggle(Square square);
    /// False if what was typed cannot be played.
    bool takeTypedSolution();

    std::unique_ptr<Ui::ProblemDialog> m_ui;
    ProblemShelf& m_shelf;
    ProblemMaker m_maker;
    std::optional<ProblemPlace> m_place; ///< Nothing for a new one.
    std::vector<Move> m_ownLine;
    QString m_remark; ///< About the last click or entry.
};

} // namespace banmen
