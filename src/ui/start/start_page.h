#pragma once

#include "play/game_setup.h"
#include "ui/shell/page.h"

#include <algorithm>
#include <memory>

namespace banmen {

namespace Ui {
class StartPage;
}

/// Where a game is chosen. Every choice is remembered at once, for each game apart.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(const PageContext& context);
    ~StartPage() override;

    [[nodiscard]] const GameSetup& setup() const { return m_setup; }

    [[nodiscard]] QList<QAction*> tools() const override { return {}; }
    /// The one that Play would begin, before any opening.
    [[nodiscard]] std::optional<Game> shownGame() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followRatings();
    void chooseGame(GameKind game);
    void showSetup();
    void showLevels();
    void showOpening();
    void showTimes();
    void readSetup();

    std::unique_ptr<Ui::StartPage> m_ui;
    GameSetup m_setup;
};

} // namespace banmen
