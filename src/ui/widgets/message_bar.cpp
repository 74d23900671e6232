#include "ui/widgets/message_bar.h"

#include "ui/board/accessibility.h"
#include "ui_message_bar.h"

#include <QEvent>

namespace banmen {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::MessageBar>())
{
    m_ui->setupUi(this);
    m_ui->offerButton->hide();
    connect(m_ui->dismissButton, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

MessageBar::~MessageBar() = default;

void MessageBar::showMessage(Message message)
{
    m_message = std::move(message);
    m_ui->messageLabel->setText(m_message());
    show();
    announce(m_ui->messageLabel->text());
}

void MessageBar::offer(QAction* action)
{
    m_ui->offerButton->setDefaultAction(action);
    m_ui->offerButton->show();
}

void MessageBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_ui->messageLabel->setText(m_message ? m_message() : QString());
    }
    QFrame::changeEvent(event);
}

} // namespace banmen
