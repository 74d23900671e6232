#pragma once

#include "rules/variant.h"

#include <QFrame>

#include <memory>

namespace banmen {

class Ratings;

namespace Ui {
class GameCard;
}

/// One game on Home: how it would be played, and the button that begins it.
class GameCard : public QFrame {
    Q_OBJECT

public:
    GameCard(GameKind game, const Ratings& ratings, QWidget* parent);
    ~GameCard() override;

    [[nodiscard]] GameKind game() const { return m_game; }
    /// As the settings have it now.
    void showSetup();
    void focusPlayButton();

signals:
    void playRequested();
    void optionsRequested();
    void levelChosen();

private:
    std::unique_ptr<Ui::GameCard> m_ui;
    GameKind m_game;
    const Ratings& m_ratings;
};

} // namespace banmen
