#include "ui/parts/move_box.h"

#include "text/game_words.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace banmen {
namespace {

bool belongsToWindow(const QKeyEvent& event)
{
    return event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo)
           || event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Paste)
           || event.modifiers().testFlag(Qt::AltModifier);
}

} // namespace

MoveBox::MoveBox(QWidget* parent) : QLineEdit(parent)
{
    setAcceptDrops(false);
    setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhNoPredictiveText);
}

void MoveBox::attach(BoardView& board)
{
    m_board = &board;
}

void MoveBox::showVariant(const Variant& variant)
{
    setToolTip(Messages::prompt(variant));
    m_example = wordsOf(variant.game).entryExample();
    showExample();
}

void MoveBox::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    showExample();
}

/// Just its first word, where there is little room.
void MoveBox::showExample()
{
    constexpr int padding = 28;
    setPlaceholderText(fontMetrics().horizontalAdvance(m_example) + padding <= width()
                           ? m_example
                           : m_example.section(u' ', 0, 0));
}

void MoveBox::takeTyping(QKeyEvent& event)
{
    const QString typed = event.text().trimmed();
    const bool isCommand = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    event.setAccepted(!typed.isEmpty() && typed.front().isPrint() && !isCommand && isVisible()
                      && isEnabled());
    if (event.isAccepted()) {
        setFocus();
        insert(typed);
    }
}

bool MoveBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride
        && belongsToWindow(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return false;
    }
    if (m_board != nullptr
        && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut))
        m_board->boardScene().setColumnDigits(event->type() == QEvent::FocusIn);
    return QLineEdit::event(event);
}

void MoveBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isArrow = key >= Qt::Key_Home && key <= Qt::Key_Down;
    if (belongsToWindow(*event) || (text().isEmpty() && key == Qt::Key_Escape)) {
        event->ignore();
    } else if (text().isEmpty() && isArrow) {
        m_board->setFocus();
        QCoreApplication::sendEvent(m_board, event);
        event->accept();
    } else if (isEnter || key == Qt::Key_Escape) {
        const QString entry = text();
        clear();
        if (isEnter && !entry.isEmpty())
            emit entered(entry);
        else if (isEnter)
            emit confirmed();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace banmen
