#include "ui/learn/problems/results_dialog.h"

#include "library/problems/results_file.h"
#include "text/messages.h"
#include "ui/learn/problems/result_cell.h"
#include "ui/parts/game_saver.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/form.h"
#include "ui/widgets/plain_table.h"
#include "ui/widgets/removal_question.h"
#include "ui_results_dialog.h"

#include <QFileDialog>
#include <QHeaderView>

#include <numeric>

namespace banmen {

namespace {

/// The problem, and how many missed it.
constexpr int columnsBeforePlayers = 2;

} // namespace

ResultsDialog::ResultsDialog(const PageContext& context, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ResultsDialog>()), m_shelf(context.problems)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(
        QSize(scaledWithText(1040), scaledWithText(560)).boundedTo(parent->size() - QSize(40, 40)));
    QTableView* table = m_ui->resultsTable;
    table->setModel(&m_model);
    setUpPlainTable(*table, fontMetrics().height() + 10);
    table->setSelectionBehavior(QTableView::SelectItems);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    table->horizontalHeader()->setMaximumSectionSize(scaledWithText(250));
    table->horizontalHeader()->setResizeContentsPrecision(100);
    table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_ui->resultsRemarkLabel->hide();

    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_ui->forgetPupilButton->setEnabled(currentPupil().has_value()); });
    connect(m_ui->byMissesBox, &QCheckBox::toggled, this, &ResultsDialog::showTable);
    connect(m_ui->openResultsButton, &QPushButton::clicked, this, &ResultsDialog::chooseFiles);
    connect(m_ui->forgetPupilButton, &QPushButton::clicked, this, &ResultsDialog::forgetPupil);
    connect(m_ui->closeResultsButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->exportResultsButton, &QPushButton::clicked, this, [this, &saver = context.saver] {
        saver.saveOther(
            windowTitle(), m_table.set().entry.title, QStringLiteral("CSV"), QStringLiteral("csv"),
            [results = m_table] { return results.csv(); }, this);
    });
    showTable();
    reload();
}

ResultsDialog::~ResultsDialog() = default;

void ResultsDialog::reload()
{
    m_shelf.askTable(this, [this](const ResultsTable& table) {
        const bool hasGrown =
            !m_table.players().empty() && table.players().size() > m_table.players().size();
        m_table = table;
        showTable();
        if (hasGrown)
            m_ui->resultsTable->scrollTo(m_model.index(0, m_model.columnCount({}) - 1));
    });
}

void ResultsDialog::showTable()
{
    const ProblemSet& set = m_table.set();
    m_ui->resultsTitleLabel->setText(set.entry.title);
    QStringList headings{tr("Problem"), tr("Missed by")};
    bool hasPupils = false;
    for (int index = 0; index < std::ssize(m_table.players()); ++index) {
        const Profile& player = m_table.players()[index].player;
        const bool isPupil = player.standing == Profile::Standing::Pupil;
        hasPupils = hasPupils || isPupil;
        const QString solved =
            tr("%L1 of %L2 solved").arg(m_table.solvedBy(index)).arg(set.count());
        headings << m_table.nameOf(index) + u'\n'
                        + (isPupil ? tr("%1 · from a file").arg(solved) : solved);
    }
    std::vector<int> order = m_table.byMisses();
    if (!m_ui->byMissesBox->isChecked())
        std::iota(order.begin(), order.end(), 0);
    m_model.show(
        headings, set.count(),
        [table = m_table, order](int row, int column) -> TextTableModel::Cell {
            const int problem = order[row];
            if (column >= columnsBeforePlayers)
                return resultCell(table.at(problem, column - columnsBeforePlayers));
            if (column > 0)
                return {
                    table.triedBy(problem) == 0
                        ? QString()
                        : tr("%1 of %2").arg(table.missedBy(problem)).arg(table.triedBy(problem))};
            return {
                QStringLiteral("%1. %2").arg(QString::number(problem + 1), table.titleOf(problem))};
        });
    m_ui->resultsTable->resizeColumnsToContents();
    m_ui->forgetPupilButton->setVisible(hasPupils);
    m_ui->forgetPupilButton->setEnabled(false);
    showMostMissed();
}

void ResultsDialog::showMostMissed()
{
    constexpr qsizetype mostNamed = 5;
    const std::vector<int> order = m_table.byMisses();
    const int most = order.empty() ? 0 : m_table.missedBy(order.front());
    QStringList numbers;
    for (auto problem = order.begin();
         most > 0 && problem != order.end() && m_table.missedBy(*problem) == most
         && m_table.triedBy(*problem) == m_table.triedBy(order.front());
         ++problem)
        numbers << QString::number(*problem + 1);
    if (numbers.size() > mostNamed)
        numbers = numbers.first(mostNamed) << QStringLiteral("…");
    const bool isTried = std::ranges::any_of(
        m_table.players(), [](const PlayerResults& each) { return !each.results.isEmpty(); });
    const QString none =
        isTried ? tr("Nobody has missed a problem.") : tr("Nobody has tried this set yet.");
    m_ui->mostMissedLabel->setText(most == 0 ? none
                                             : tr("Missed most often: problem %1. A miss is any "
                                                  "problem not solved at the first try.")
                                                   .arg(numbers.join(Messages::tr(", "))));
}

std::optional<Profile> ResultsDialog::currentPupil() const
{
    const int index = m_ui->resultsTable->currentIndex().column() - columnsBeforePlayers;
    if (index < 0 || m_table.players()[index].player.standing != Profile::Standing::Pupil)
        return std::nullopt;
    return m_table.players()[index].player;
}

void ResultsDialog::chooseFiles()
{
    QFileDialog& dialog = makeFileDialog(*this, tr("Open pupils' results"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(
        {tr("Results") + QStringLiteral(" (*.json)"), tr("All files") + QStringLiteral(" (*)")});
    connect(&dialog, &QFileDialog::filesSelected, this, &ResultsDialog::openFiles);
    dialog.open();
}

void ResultsDialog::openFiles(const QStringList& paths)
{
    constexpr qsizetype mostNamed = 5;
    QStringList remarks;
    QStringList opened;
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        const auto read = openResults(path);
        if (const auto* error = std::get_if<ReadError>(&read)) {
            remarks << tr("%1: %2").arg(name, Messages::readError(*error));
            continue;
        }
        const auto& sent = std::get<PlayerResults>(read);
        m_shelf.addPupil(sent);
        if (resultsWithin(m_table.set(), sent.results).isEmpty())
            remarks
                << tr("%1 is about other problems. Its results show with the set that has them.")
                       .arg(name);
        else
            opened << sent.player.name;
    }
    setStyleRole(m_ui->resultsRemarkLabel, remarks.isEmpty() ? "quiet" : "notice");
    if (remarks.size() > mostNamed)
        remarks = remarks.first(mostNamed)
                  << tr("…and %n more", nullptr, static_cast<int>(remarks.size() - mostNamed));
    if (!opened.isEmpty())
        remarks.prepend(opened.size() == 1
                            ? tr("The table now has the results of %1.").arg(opened.front())
                            : tr("The table now has the results of %1 files.").arg(opened.size()));
    showText(m_ui->resultsRemarkLabel, remarks.join(u'\n'));
    announce(m_ui->resultsRemarkLabel->text());
    reload();
}

void ResultsDialog::forgetPupil()
{
    const Profile pupil = currentPupil().value();
    askToRemove(
        this, windowTitle(),
        tr("Remove the results of %1, from every set? Opening their files brings them back.")
            .arg(pupil.name),
        tr("Remove"), [this, id = pupil.id] {
            m_shelf.forgetPupil(id);
            reload();
        });
}

} // namespace banmen
