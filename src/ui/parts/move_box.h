#pragma once

#include "rules/variant.h"
#include "ui/board/board_view.h"

#include <QLineEdit>
#include <QPointer>

namespace banmen {

/// Where moves are typed for a board. Unlike a plain line edit, it leaves the window's shortcuts
/// alone, and while it is empty it hands the arrow keys and the focus to the board.
class MoveBox : public QLineEdit {
    Q_OBJECT

public:
    explicit MoveBox(QWidget* parent = nullptr);

    void attach(BoardView& board);
    void showVariant(const Variant& variant);
    /// For a key that the widget with the focus had no use for. If it types something, that goes
    /// here.
    void takeTyping(QKeyEvent& event);
    bool event(QEvent* event) override;

signals:
    /// The box is empty again by now.
    void entered(const QString& entry);
    /// Enter was pressed while it was empty.
    void confirmed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showExample();

    QString m_example;
    QPointer<BoardView> m_board;
};

} // namespace banmen
