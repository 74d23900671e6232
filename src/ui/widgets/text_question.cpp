#include "ui/widgets/text_question.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPushButton>

namespace banmen {

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& start,
                int longest, const std::function<void(const QString&)>& answer)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(start);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, answer);
    dialog->open();
    // Its parts are made when it is shown.
    dialog->findChild<QLineEdit*>()->setMaxLength(longest);
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    const auto enable = [ok](const QString& text) { ok->setEnabled(!text.trimmed().isEmpty()); };
    enable(start);
    QObject::connect(dialog, &QInputDialog::textValueChanged, ok, enable);
}

} // namespace banmen
