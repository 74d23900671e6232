#pragma once

#include <QDialog>

#include <algorithm>
#include <memory>

class QMenuBar;

namespace banmen {

namespace Ui {
class ShortcutsDialog;
}

/// Lists the keys of the board, and every shortcut in the menus.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menus, QWidget* parent);
    ~ShortcutsDialog() override;

private:
    void fill();

    std::unique_ptr<Ui::ShortcutsDialog> m_ui;
    const QMenuBar& m_menus;
};

} // namespace banmen
