#pragma once

#include "study/roster.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class PlayersDialog;
}

/// Adds, renames, removes and brings back players. It deletes itself when it is closed.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    PlayersDialog(Roster& roster, QWidget* parent);
    ~PlayersDialog() override;

signals:
    void playerChosen(banmen::ProfileId player);

private:
    [[nodiscard]] std::optional<Profile> selected() const;
    void showPlayers();
    void showButtons();
    void showAnswer(std::optional<ProfileRefusal> refusal);
    void chooseSelected();
    void rename();
    void remove();

    std::unique_ptr<Ui::PlayersDialog> m_ui;
    Roster& m_roster;
    bool m_isAdding = false;
};

} // namespace banmen
