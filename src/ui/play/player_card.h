#pragma once

#include "rules/game.h"

#include <QToolButton>

namespace banmen {

/// One side's stone, name and count, underlined on its turn. A click opens its menu.
class PlayerCard : public QToolButton {
public:
    explicit PlayerCard(QWidget* parent = nullptr);

    void showPlayer(const Game& game, Color color);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_arrow;
    GameKind m_game = {};
    Color m_color = Color::Black;
    QString m_figure; ///< The count of discs, or else the colour.
    bool m_toMove = false;
};

} // namespace banmen
