#include "ui/widgets/move_list_view.h"

#include <QHeaderView>

namespace banmen {

MoveListView::MoveListView(QWidget* parent) : QTableView(parent), m_model(new MoveListModel(this))
{
    setModel(m_model);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(26);
    verticalHeader()->setFixedWidth(46);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setHighlightSections(false);

    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (const auto node = m_model->nodeAt(index))
            emit moveChosen(*node);
    });
}

void MoveListView::showGame(const Game& game, bool showsBranches, const QStringList& signs)
{
    m_model->setGame(game, showsBranches, signs);
    selectionModel()->select(m_model->cursorIndex(), QItemSelectionModel::ClearAndSelect);
    scrollTo(m_model->cursorIndex().isValid() ? m_model->cursorIndex() : m_model->index(0, 0));
}

void MoveListView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    scrollTo(m_model->cursorIndex());
}

QItemSelectionModel::SelectionFlags MoveListView::selectionCommand(const QModelIndex& /*index*/,
                                                                   const QEvent* /*event*/) const
{
    return QItemSelectionModel::NoUpdate;
}

} // namespace banmen
