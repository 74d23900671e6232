#include "ui/learn/names_dialog.h"

#include "ui_names_dialog.h"

#include <algorithm>
#include <utility>

namespace banmen {

NamesDialog::NamesDialog(School& school, std::vector<NameCount> names, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::NamesDialog>()),
      m_names(std::move(names)),
      m_own(school.record().ownNames)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->noNamesLabel->setVisible(m_names.empty());
    std::ranges::stable_partition(
        m_names, [this](const NameCount& entry) { return m_own.contains(entry.name); });
    showNames();

    connect(m_ui->nameSearchBox, &QLineEdit::textChanged, this, &NamesDialog::showNames);
    connect(m_ui->nameList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString name = item->data(Qt::UserRole).toString();
        m_own.removeAll(name);
        if (item->checkState() == Qt::Checked)
            m_own << name;
    });
    connect(m_ui->namesButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->namesButtons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, &school, [this, &school, before = m_own] {
        const auto without = [](QStringList all, const QStringList& others) {
            all.removeIf([&](const QString& name) { return others.contains(name); });
            return all;
        };
        school.changeOwnNames(without(m_own, before), without(before, m_own));
    });
}

NamesDialog::~NamesDialog() = default;

void NamesDialog::ask(Library& library, School& school, QWidget* parent)
{
    school.reload();
    library.ask(playerNames, &school, [&school, parent](const std::vector<NameCount>& names) {
        (new NamesDialog(school, names, parent))->open();
    });
}

void NamesDialog::showNames()
{
    const QString wanted = searchForm(m_ui->nameSearchBox->text().trimmed());
    m_ui->nameList->clear();
    for (const auto& [name, games] : m_names) {
        if (!searchForm(name).contains(wanted))
            continue;
        auto* item =
            new QListWidgetItem(tr("%1 (%Ln game(s))", nullptr, games).arg(name.simplified()));
        item->setData(Qt::UserRole, name);
        item->setCheckState(m_own.contains(name) ? Qt::Checked : Qt::Unchecked);
        m_ui->nameList->addItem(item);
    }
}

} // namespace banmen
