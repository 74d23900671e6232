#pragma once

#include "text/language.h"

#include <QDialog>
#include <QUrl>

#include <memory>

namespace banmen {

namespace Ui {
class ManualDialog;
}

/// The manual, which is part of the program and needs no network. It begins with the guide in a
/// language, and deletes itself when it is closed.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    ManualDialog(Language language, QWidget* parent);
    ~ManualDialog() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void findNext();

    std::unique_ptr<Ui::ManualDialog> m_ui;
    QUrl m_guide;
};

} // namespace banmen
