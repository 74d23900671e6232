#include "ui/help/manual_dialog.h"

#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/form.h"
#include "ui_manual_dialog.h"

#include <QFile>
#include <QShortcut>

namespace banmen {

ManualDialog::ManualDialog(Language language, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ManualDialog>())
{
    setUpForm(*m_ui, this, [] {});
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(scaledWithText(860), scaledWithText(720)).boundedTo(parent->size()));
    const QString own = QStringLiteral(":/manual/docs/README.%1.md").arg(language.code);
    m_guide = QUrl(QStringLiteral("qrc")
                   + (QFile::exists(own) ? own : QStringLiteral(":/manual/docs/README.md")));

    ManualView* view = m_ui->manualView;
    connect(view, &QTextBrowser::backwardAvailable, m_ui->manualBackButton, &QWidget::setEnabled);
    connect(m_ui->manualBackButton, &QPushButton::clicked, view, &QTextBrowser::backward);
    connect(m_ui->contentsButton, &QPushButton::clicked, view, [view] {
        view->setSource(QUrl(QStringLiteral("qrc:/manual/docs/README.md#for-players")));
    });
    connect(m_ui->manualSearchBox, &QLineEdit::returnPressed, this, &ManualDialog::findNext);
    connect(m_ui->manualSearchBox, &QLineEdit::textChanged, m_ui->notFoundLabel, &QLabel::clear);
    connect(view, &QTextBrowser::sourceChanged, m_ui->notFoundLabel, &QLabel::clear);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_ui->manualSearchBox->setFocus();
        m_ui->manualSearchBox->selectAll();
    });
    view->setFocus();
}

ManualDialog::~ManualDialog() = default;

void ManualDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    // The pictures are fitted to the width, which is known only now.
    if (m_ui->manualView->source().isEmpty())
        m_ui->manualView->setSource(m_guide);
}

void ManualDialog::findNext()
{
    ManualView* view = m_ui->manualView;
    const QString words = m_ui->manualSearchBox->text();
    if (view->find(words))
        return;
    QTextCursor first = view->document()->find(words);
    if (first.isNull()) {
        first = view->textCursor();
        first.clearSelection();
        m_ui->notFoundLabel->setText(tr("Not on this page"));
        announce(m_ui->notFoundLabel->text());
    }
    view->setTextCursor(first);
}

} // namespace banmen
