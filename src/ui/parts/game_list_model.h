#pragma once

#include "formats/reading/read_error.h"
#include "library/game_summary.h"

#include <QAbstractTableModel>

#include <cstdint>
#include <variant>

namespace banmen {

/// A table of games, wherever they are kept. Rows are fetched only when they are looked at.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Picture, Players, Kind, Date, Result, ColumnCount };
    /// The smaller, second line of a cell.
    static constexpr int detailRole = Qt::UserRole;

    /// Not fetched yet, a game, or why there is none.
    using Entry = std::variant<std::monostate, GameSummary, ReadError>;

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] virtual Entry entryAt(int row) const = 0;

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] static QString text(const GameSummary& game, int column);
    [[nodiscard]] static QString detail(const GameSummary& game, int column);
};

} // namespace banmen
