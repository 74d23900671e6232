#pragma once

#include "formats/record/game_details.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class DetailsDialog;
}

class OpenGame;

/// Edits what the head of a score sheet says. It deletes itself when it is closed.
class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(OpenGame& open, QWidget* parent);
    ~DetailsDialog() override;

private:
    void showResults();
    void checkDate();
    [[nodiscard]] GameDetails details() const;

    std::unique_ptr<Ui::DetailsDialog> m_ui;
    GameDetails m_before;
    std::vector<std::optional<DeclaredResult>> m_results; ///< For each entry of their box.
};

} // namespace banmen
