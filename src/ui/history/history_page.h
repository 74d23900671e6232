#pragma once

#include "library/catalog.h"
#include "ui/shell/page.h"

#include <algorithm>
#include <memory>

namespace banmen {

namespace Ui {
class HistoryPage;
}

class StoredGamesModel;

/// The library: its games, to filter, replay and delete, and the player's tally.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(const PageContext& context);
    ~HistoryPage() override;

    /// Drops the other filters, to show just the games that reach a position.
    void filterByPosition(const PositionFilter& position);

    [[nodiscard]] QList<QAction*> tools() const override;

signals:
    void reviewRequested(const banmen::Game& game, banmen::GameId id);

protected:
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
    void reviewCurrent();
    void deleteSelected();
    void undoDelete();

    std::unique_ptr<Ui::HistoryPage> m_ui;
    StoredGamesModel* m_model;
    GameFilter m_filter;
    GameId m_currentId = 0; ///< Stays selected when the list is read again.
    std::vector<std::vector<GameId>> m_deletions;
};

} // namespace banmen
