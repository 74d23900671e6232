#include "ui/help/shortcuts_dialog.h"

#include "ui/widgets/form.h"
#include "ui/widgets/plain_table.h"
#include "ui_shortcuts_dialog.h"

#include <QAction>
#include <QMenu>
#include <QRegularExpression>

namespace banmen {
namespace {

/// Without the ellipsis, and the mnemonic, which Japanese and Chinese put in brackets.
QString plainText(const QAction& action)
{
    static const QRegularExpression marks(QStringLiteral("\\(&.\\)|&|…"));
    return action.text().remove(marks);
}

} // namespace

ShortcutsDialog::ShortcutsDialog(QWidget* owner)
    : QDialog(owner), m_ui(std::make_unique<Ui::ShortcutsDialog>())
{
    setUpForm(*m_ui, this, [this] {
        // The menus may not have their new words yet.
        QMetaObject::invokeMethod(this, &ShortcutsDialog::fill, Qt::QueuedConnection);
    });
    setUpPlainTable(*m_ui->shortcutTable, 26);
    connect(m_ui->shortcutButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    fill();
}

ShortcutsDialog::~ShortcutsDialog() = default;

void ShortcutsDialog::fill()
{
    QList<QStringList> rows{{tr("Choose a square"), QStringLiteral("← ↑ → ↓")},
                            {tr("Play it"), tr("Enter or Space")},
                            {tr("Type a move"), tr("f5, then Enter")},
                            {tr("Go to the next control"),
                             QKeySequence(Qt::Key_Tab).toString(QKeySequence::NativeText)},
                            {tr("Step through a game on Analyse"), QStringLiteral("← →")},
                            {tr("Leave a variation or a line"),
                             QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)}};
    QSet<QKeySequence> listed{QKeySequence()};
    for (const QAction* action : parentWidget()->findChildren<QAction*>()) {
        if (!listed.contains(action->shortcut()))
            rows << QStringList{plainText(*action),
                                action->shortcut().toString(QKeySequence::NativeText)};
        listed << action->shortcut();
    }
    fillPlainTable(*m_ui->shortcutTable, {tr("Action"), tr("Keys")}, rows);
}

} // namespace banmen
