#pragma once

#include "ui/board_marks.h"

#include <QWidget>

namespace banmen {

/// A board that only shows, for illustrations.
class BoardPicture : public QWidget {
public:
    using QWidget::QWidget;

    void setSnapshot(BoardSnapshot snapshot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardSnapshot m_snapshot;
};

} // namespace banmen
