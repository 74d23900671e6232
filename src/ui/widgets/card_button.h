#pragma once

#include <QLayout>
#include <QPushButton>

namespace banmen {

/// A button that holds other widgets, and takes its size from their layout. Enter presses it too.
class CardButton : public QPushButton {
public:
    explicit CardButton(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace banmen
