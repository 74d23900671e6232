#pragma once

#include <QAbstractTableModel>
#include <QPalette>

#include <functional>
#include <optional>

namespace banmen {

/// A table of any length, whose cells are worked out only when they are shown.
class TextTableModel : public QAbstractTableModel {
public:
    struct Cell {
        QString text = {};
        /// Shown in the palette's colour for that, and otherwise as plain text.
        std::optional<QPalette::ColorRole> ink = {};
    };
    using Cells = std::function<Cell(int row, int column)>;

    using QAbstractTableModel::QAbstractTableModel;

    void show(QStringList headings, int rows, Cells cells);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    QStringList m_headings;
    int m_rows = 0;
    Cells m_cells;
};

} // namespace banmen
