#pragma once

#include "controller/board_snapshot.h"

#include <QAbstractButton>

namespace banmen {

/// A game's picture, name and one line about it, as a choice on the start page.
class GameCard : public QAbstractButton {
public:
    explicit GameCard(GameKind game, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void retranslate();
    [[nodiscard]] QPixmap renderPicture(QSize size) const;

    BoardSnapshot m_showcase;
    QPixmap m_picture;
};

} // namespace banmen
