#pragma once

#include "study/problems/problem_shelf.h"
#include "ui/page/page.h"
#include "ui/widgets/text_table_model.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class ResultsDialog;
}

/// How everyone has done at the open set. It deletes itself when it is closed.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    ResultsDialog(const PageContext& context, QWidget* parent);
    ~ResultsDialog() override;

private:
    void reload();
    void showTable();
    void showMostMissed();
    /// The one at another computer whose column is current.
    [[nodiscard]] std::optional<Profile> currentPupil() const;
    void chooseFiles();
    void openFiles(const QStringList& paths);
    void forgetPupil();

    std::unique_ptr<Ui::ResultsDialog> m_ui;
    ProblemShelf& m_shelf;
    ResultsTable m_table;
    TextTableModel m_model;
};

} // namespace banmen
