#include "ui/analyse/openings/openings_table.h"

#include "text/messages.h"
#include "text/opening_names.h"
#include "text/value_messages.h"

#include <QHeaderView>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include <utility>

namespace banmen {

namespace {

enum OpeningsColumn : std::uint8_t { MoveColumn, ValueColumn, GamesColumn, OpeningsColumnCount };

/// The smaller, second line of a cell.
constexpr int secondLineRole = Qt::UserRole;
/// The shares of Black's wins, the draws and White's wins, in place of that line.
constexpr int resultsRole = Qt::UserRole + 1;

void paintResults(QPainter& painter, const QRectF& bar, const QList<double>& shares,
                  const QColor& edge)
{
    constexpr std::array<QRgb, 3> colors{0x1c1f1e, 0x9aa09b, 0xffffff};
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline);
    QRectF part = bar;
    for (std::size_t index = 0; index < colors.size(); ++index) {
        part.setWidth(bar.width() * shares.at(static_cast<qsizetype>(index)));
        painter.fillRect(part, QColor(colors.at(index)));
        part.moveLeft(part.right());
    }
    painter.setClipping(false);
    painter.strokePath(outline, edge);
}

class TwoLineDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem ground = option;
        initStyleOption(&ground, index);
        const QString text = std::exchange(ground.text, {});
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &ground, painter,
                                            option.widget);

        const QPalette colors = option.widget->window()->palette();
        const Qt::Alignment side =
            (index.column() == MoveColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
        QRect line = option.rect.adjusted(5, 1, -5, -option.rect.height() * 45 / 100);
        const auto write = [&](const QString& words, const QFont& font, const QColor& ink) {
            painter->setFont(font);
            painter->setPen(ink);
            painter->drawText(
                line, static_cast<int>(side),
                painter->fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
        };
        painter->save();
        painter->setPen(colors.midlight().color());
        painter->drawLine(option.rect.topLeft(), option.rect.topRight());
        QFont font = option.font;
        font.setBold(index.column() != GamesColumn);
        write(text, font, colors.text().color());

        line = QRect(line.bottomLeft(), QPoint(line.right(), option.rect.bottom() - 1));
        font.setBold(false);
        font.setPointSizeF(font.pointSizeF() * 0.85);
        write(index.data(secondLineRole).toString(), font, colors.dark().color());
        if (const auto shares = index.data(resultsRole).value<QList<double>>(); !shares.isEmpty())
            paintResults(*painter, QRectF(line).adjusted(0.5, 3.5, -0.5, -3.5), shares,
                         colors.dark().color());
        painter->restore();
    }
};

} // namespace

OpeningsTable::OpeningsTable(QWidget* parent) : RowTable(parent)
{
    setItemDelegate(new TwoLineDelegate(this));
    setColumnCount(OpeningsColumnCount);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 1);
    for (const int column : {ValueColumn, GamesColumn}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        setColumnWidth(column, 84);
    }
}

void OpeningsTable::showMoves(const Explorer& explorer, const Position& position)
{
    const bool isSame = std::exchange(m_position, position) == position;
    const bool keepsChoice = isSame && selected() != nullptr;
    const Continuation chosen = keepsChoice ? *selected() : Continuation();
    const QSignalBlocker quiet(this);
    clearSelection();
    if (!isSame)
        scrollToTop();
    m_rows = explorer.rows();
    setRowCount(static_cast<int>(m_rows.size()));
    setHorizontalHeaderLabels(
        {tr("Move"), tr("For %1").arg(Messages::name(position.toMove())), tr("Games")});
    for (int column = 0; column < OpeningsColumnCount; ++column)
        horizontalHeaderItem(column)->setTextAlignment(
            (column == MoveColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);

    // The view stays where it has been scrolled to.
    setAutoScroll(false);
    for (int row = 0; row < rowCount(); ++row) {
        showMove(row, explorer);
        showValue(row);
        showGames(row);
        if (keepsChoice && chosen.move == m_rows[row].games.move)
            selectRow(row);
    }
    setAutoScroll(true);
}

const Continuation* OpeningsTable::selected() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_rows.at(rows.front().row()).games;
}

void OpeningsTable::showMove(int row, const Explorer& explorer)
{
    const std::optional<Move> move = m_rows[row].games.move;
    if (!move) {
        fill(row, MoveColumn, tr("end"), {}, tr("The games that ended here"));
        return;
    }
    QString text = Messages::name(m_position.variant(), *move);
    const QString name = m_position.check(*move) ? QString() : openingName(m_position.after(*move));
    QStringList inFull{text, name};
    for (const Color color : bothColors) {
        if (explorer.repertoire(color).has(m_position, *move)) {
            text += text.endsWith(u'★') ? QString() : QStringLiteral(" ★");
            inFull << tr("In my repertoire as %1").arg(Messages::name(color));
        }
    }
    inFull.removeAll(QString());
    fill(row, MoveColumn, text, name, inFull.join(u'\n'));
}

void OpeningsTable::showValue(int row)
{
    const std::vector<MoveValue>& values = m_rows[row].values;
    QStringList inFull;
    for (const MoveValue& value : values)
        inFull << ValueMessages::description(m_position, value);
    fill(row, ValueColumn,
         values.empty() ? QString() : ValueMessages::score(m_position, values.front()),
         values.empty() ? QString() : ValueMessages::shortSource(values.front()),
         inFull.join(u'\n'));
}

void OpeningsTable::showGames(int row)
{
    const Continuation& games = m_rows[row].games;
    if (games.games == 0) {
        fill(row, GamesColumn, {}, {}, {});
        return;
    }
    QString inFull = tr("%Ln game(s). Black won %1, %2 drawn, White won %3", nullptr, games.games);
    QList<double> shares;
    for (const Outcome outcome : {Outcome::BlackWins, Outcome::Draw, Outcome::WhiteWins}) {
        shares << 1.0 * games.outcomes.at(static_cast<std::size_t>(outcome)) / games.games;
        inFull = inFull.arg(QStringLiteral("%1%").arg(qRound(100 * shares.back())));
    }
    fill(row, GamesColumn, QLocale().toString(games.games), {}, inFull)
        .setData(resultsRole, QVariant::fromValue(shares));
}

QTableWidgetItem& OpeningsTable::fill(int row, int column, const QString& text,
                                      const QString& detail, const QString& inFull)
{
    auto* cell = new QTableWidgetItem(text);
    cell->setData(secondLineRole, detail);
    cell->setData(Qt::AccessibleTextRole, inFull);
    // The name of a book or an engine is no markup.
    cell->setToolTip(inFull.isEmpty() ? QString() : Qt::convertFromPlainText(inFull));
    setItem(row, column, cell);
    return *cell;
}

} // namespace banmen
