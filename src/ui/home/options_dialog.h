#pragma once

#include "library/profile.h"
#include "play/game_setup.h"

#include <QDialog>

#include <memory>

class QLineEdit;

namespace banmen {

namespace Ui {
class OptionsDialog;
}

/// The choices for one game. Each is remembered at once, and accepting means "Play". It deletes
/// itself when it is closed.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// The names of the `players` are offered for a game between two.
    OptionsDialog(GameKind game, const std::vector<Profile>& players, QWidget* parent);
    ~OptionsDialog() override;

private:
    void offerNames(QLineEdit* box, const std::vector<Profile>& players);
    void showSetup();
    void showPlayers();
    void showBoard();
    void showOpening();
    void showTimes();
    void showRow(QWidget* field, bool isShown);
    void readSetup();
    void readClocks();

    std::unique_ptr<Ui::OptionsDialog> m_ui;
    GameSetup m_setup;
};

} // namespace banmen
