#pragma once

#include <QDialog>

#include <algorithm>
#include <memory>

namespace banmen {

namespace Ui {
class ShortcutsDialog;
}

/// Lists the keys of the board, and the shortcuts of the window and of each place.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    /// `owner` has the actions, as its descendants.
    explicit ShortcutsDialog(QWidget* owner);
    ~ShortcutsDialog() override;

private:
    void fill();

    std::unique_ptr<Ui::ShortcutsDialog> m_ui;
};

} // namespace banmen
