#pragma once

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class AboutDialog;
}

/// The version, the licence and the libraries. It deletes itself when it is closed.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
    ~AboutDialog() override;

private:
    std::unique_ptr<Ui::AboutDialog> m_ui;
};

} // namespace banmen
