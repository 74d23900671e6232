#pragma once

#include "play/board_snapshot.h"

#include <QAbstractButton>
#include <QFuture>

namespace banmen {

/// A game's picture, name and one line about it, as a choice on the start page.
class GameCard : public QAbstractButton {
public:
    explicit GameCard(GameKind game, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void retranslate();
    [[nodiscard]] QRect pictureRect() const;
    void requestPicture();

    BoardSnapshot m_showcase;
    /// Drawn on another thread while the window is being shown, since it is the slowest part of it.
    QFuture<QImage> m_picture;
    QSize m_pictureSize; ///< In device pixels.
};

} // namespace banmen
