#pragma once

#include "library/catalog.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class HistoryPage;
}

class Session;
class StoredGamesModel;

/// The library: its games, to filter, replay and delete, and the player's tally.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage(Session& session, QWidget* parent);
    ~HistoryPage() override;

    /// Drops the other filters, to show just the games that reach a position.
    void filterByPosition(const PositionFilter& position);

signals:
    void reviewRequested(banmen::GameId id);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showFilter();
    void readFilter();
    void reload();
    void showList();
    void showButtons();
    void replayCurrent();
    void deleteSelected();
    void undoDelete();

    std::unique_ptr<Ui::HistoryPage> m_ui;
    Session& m_session;
    StoredGamesModel* m_model;
    GameFilter m_filter;
    GameId m_currentId = 0; ///< Stays selected when the list is read again.
    std::vector<std::vector<GameId>> m_deletions;
};

} // namespace banmen
