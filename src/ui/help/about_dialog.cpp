#include "ui/help/about_dialog.h"

#include "ui_about_dialog.h"

#include <QFile>

namespace banmen {

AboutDialog::AboutDialog(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AboutDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->aboutIcon->setPixmap(windowIcon().pixmap(64));
    m_ui->versionLabel->setText(QStringLiteral("Banmen " BANMEN_VERSION));
    connect(m_ui->aboutButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QFile file(QStringLiteral(":/libraries.tsv"));
    QStringList entries;
    for (file.open(QIODevice::ReadOnly | QIODevice::Text); !file.atEnd();) {
        const QStringList fields = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
        entries << tr("%1 %2, licence: %3").arg(fields.value(0), fields.value(1), fields.value(2))
                       + u'\n' + tr("Source: %1").arg(fields.value(3));
    }
    m_ui->librariesText->setPlainText(entries.join(u"\n\n"));
}

AboutDialog::~AboutDialog() = default;

} // namespace banmen
