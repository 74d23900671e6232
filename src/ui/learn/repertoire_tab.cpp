#include "ui/learn/repertoire_tab.h"

#include "formats/plain/move_names.h"
#include "study/preparation.h"
#include "study/school.h"
#include "text/messages.h"
#include "text/opening_names.h"
#include "ui/page/route_request.h"
#include "ui/parts/lines_dialog.h"
#include "ui/widgets/form.h"
#include "ui_repertoire_tab.h"

#include <QMessageBox>

namespace banmen {

RepertoireTab::RepertoireTab(QWidget* parent)
    : SchoolTab(parent), m_ui(std::make_unique<Ui::RepertoireTab>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->lineTable);
    connect(m_ui->lineTable, &QTableView::activated, this, &RepertoireTab::showCurrent);
    connect(m_ui->showLineButton, &QPushButton::clicked, this, &RepertoireTab::showCurrent);
    connect(m_ui->removeLineButton, &QPushButton::clicked, this, &RepertoireTab::removeSelected);
    connect(m_ui->addOpeningButton, &QPushButton::clicked, this,
            [this] { LinesDialog::offerNamedOpenings(game(), school(), window()); });
    connect(m_ui->drillLinesButton, &QPushButton::clicked, this,
            [this] { begin(DrillRequest::Kind::Repertoire); });
}

RepertoireTab::~RepertoireTab() = default;

void RepertoireTab::fill()
{
    m_lines = linesOf(school().record(), game());
    QList<QStringList> rows;
    int due = 0;
    for (const auto& [key, line, day] : m_lines) {
        const bool isDue = day <= school().today();
        due += isDue ? 1 : 0;
        rows << QStringList{Messages::name(line.color), openingName(line.game),
                            namesOf(line.game.variant(), line.game.moves()),
                            isDue ? tr("Today") : day.toString(Qt::ISODate)};
    }
    m_ui->lineTable->showRows({tr("Colour"), tr("Opening"), tr("Moves"), tr("Due")}, rows, 2);
    m_ui->drillLinesButton->setText(due > 0 ? tr("Drill %n line(s)", nullptr, due)
                                            : tr("Drill all lines"));
    for (QPushButton* button :
         {m_ui->showLineButton, m_ui->removeLineButton, m_ui->drillLinesButton})
        button->setEnabled(!m_lines.empty());
}

void RepertoireTab::showCurrent()
{
    const int row = m_ui->lineTable->currentRow();
    if (row < 0)
        return;
    const RepertoireLine& line = m_lines[row].line;
    RouteRequest::post(
        *this,
        AnalyseRoute{.subject = treeOf(repertoireOf(school().record(), line.color), line.game),
                     .repertoire = line.color});
}

void RepertoireTab::removeSelected()
{
    std::vector<LineKey> keys;
    for (const QModelIndex& row : m_ui->lineTable->selectionModel()->selectedRows())
        keys.push_back(m_lines[row.row()].key);
    if (keys.empty())
        return;
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, m_ui->removeLineButton->text(),
        tr("Remove %n line(s) from your repertoire?", nullptr, static_cast<int>(keys.size())),
        QMessageBox::Ok | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->button(QMessageBox::Ok), &QPushButton::clicked, this,
            [this, keys] { school().removeLines(keys); });
    box->open();
}

} // namespace banmen
