#pragma once

#include "play/game_setup.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class StartPage;
}

class LanguageSwitch;

/// Where a game is chosen. Every choice is remembered at once, for each game apart.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(LanguageSwitch& languages, QWidget* parent = nullptr);
    ~StartPage() override;

    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    void setCanContinue(bool possible);
    /// The level behind "Match me".
    void setMatchedLevel(GameKind game, Level level);

signals:
    void playRequested();
    void continueRequested();
    void historyRequested();
    void practiceRequested();
    void rulesRequested();
    void quitRequested();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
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
