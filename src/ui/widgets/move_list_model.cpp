#include "ui/widgets/move_list_model.h"

#include "text/messages.h"

#include <QGuiApplication>
#include <QPalette>

namespace banmen {

void MoveListModel::setGame(const Game& game, bool showsBranches, const QStringList& signs)
{
    beginResetModel();
    m_variant = game.variant();
    m_cells.assign(game.start().toMove() == Color::White ? 1 : 0, std::nullopt);
    m_cursorCell = -1;
    for (const NodeId node : game.line()) {
        if (node == game.cursor())
            m_cursorCell = static_cast<int>(m_cells.size());
        QString marks = signs.value(game.tree().ply(node) - 1);
        if (showsBranches && game.tree().hasAlternatives(node))
            marks += QStringLiteral(" +");
        if (showsBranches && !game.tree().notes(node).comment.empty())
            marks += QStringLiteral(" …");
        m_cells.emplace_back(Entry{node, game.tree().move(node), marks});
    }
    endResetModel();
}

std::optional<NodeId> MoveListModel::nodeAt(const QModelIndex& index) const
{
    const Entry* entry = entryAt(index);
    return entry ? std::optional(entry->node) : std::nullopt;
}

QModelIndex MoveListModel::cursorIndex() const
{
    return m_cursorCell < 0 ? QModelIndex() : index(m_cursorCell / 2, m_cursorCell % 2);
}

int MoveListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size() + 1) / 2;
}

int MoveListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const
{
    const Entry* entry = entryAt(index);
    if (!entry)
        return {};
    if (role == Qt::DisplayRole)
        return Messages::name(m_variant, entry->move) + entry->marks;
    if (role == Qt::TextAlignmentRole)
        return int{Qt::AlignCenter};
    if (role == Qt::ForegroundRole && 2 * index.row() + index.column() > m_cursorCell)
        return QGuiApplication::palette().placeholderText();
    return {};
}

QVariant MoveListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return Messages::name(bothColors.at(section));
    // Players of both games count single moves, as the numbers on the stones do.
    const int firstPly = std::max(1, 2 * section + (!m_cells.empty() && m_cells.front() ? 1 : 0));
    return QStringLiteral("%1.").arg(firstPly);
}

const MoveListModel::Entry* MoveListModel::entryAt(const QModelIndex& index) const
{
    const int cell = 2 * index.row() + index.column();
    if (!index.isValid() || cell >= std::ssize(m_cells) || !m_cells[cell])
        return nullptr;
    return &*m_cells[cell];
}

} // namespace banmen
