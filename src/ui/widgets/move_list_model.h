#pragma once

#include "rules/game.h"

#include <QAbstractTableModel>

namespace banmen {

/// The line through a game's cursor, as a column for Black and one for White.
class MoveListModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `showsBranches` marks the moves that have alternatives or a comment. `signs` follow the
    /// moves.
    void setGame(const Game& game, bool showsBranches, const QStringList& signs);
    [[nodiscard]] std::optional<NodeId> nodeAt(const QModelIndex& index) const;
    /// Invalid at the start of the game.
    [[nodiscard]] QModelIndex cursorIndex() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    struct Entry {
        NodeId node;
        Move move;
        QString marks;
    };

    [[nodiscard]] const Entry* entryAt(const QModelIndex& index) const;

    Variant m_variant;
    /// Row by row. The first is empty when White starts.
    std::vector<std::optional<Entry>> m_cells;
    int m_cursorCell = -1;
};

} // namespace banmen
