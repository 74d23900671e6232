#include "ui/widgets/text_table_model.h"

#include <QGuiApplication>
#include <QTextDocument>

namespace banmen {

void TextTableModel::show(QStringList headings, int rows, Cells cells)
{
    beginResetModel();
    m_headings = std::move(headings);
    m_rows = rows;
    m_cells = std::move(cells);
    endResetModel();
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole)
        return {};
    const auto [text, ink] = m_cells(index.row(), index.column());
    if (role == Qt::ForegroundRole)
        return ink ? QVariant(QGuiApplication::palette().brush(*ink)) : QVariant();
    return role == Qt::DisplayRole || text.isEmpty()
               ? text
               : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section)
                                                                    : QVariant();
}

} // namespace banmen
