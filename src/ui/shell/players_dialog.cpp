#include "ui/shell/players_dialog.h"

#include "text/problem_messages.h"
#include "ui/shell/avatar.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/form.h"
#include "ui/widgets/removal_question.h"
#include "ui/widgets/text_question.h"
#include "ui_players_dialog.h"

#include <QHeaderView>

namespace banmen {

PlayersDialog::PlayersDialog(Roster& roster, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayersDialog>()), m_roster(roster)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->playerTable->horizontalHeader()->hide();
    const auto on = [this](const QPushButton* button, const auto& response) {
        connect(button, &QPushButton::clicked, this, response);
    };
    on(m_ui->addPlayerButton, [this] {
        m_isAdding = true;
        m_roster.add(m_ui->newPlayerBox->text());
    });
    on(m_ui->playAsButton, [this] { chooseSelected(); });
    on(m_ui->renamePlayerButton, [this] { rename(); });
    on(m_ui->removePlayerButton, [this] { remove(); });
    on(m_ui->bringBackButton, [this] { m_roster.bringBack(selected().value().id); });
    on(m_ui->closePlayersButton, [this] { reject(); });
    connect(m_ui->playerTable, &QTableView::doubleClicked, this, &PlayersDialog::chooseSelected);
    connect(m_ui->playerTable, &QTableWidget::currentCellChanged, this,
            &PlayersDialog::showButtons);
    connect(&roster, &Roster::changed, this, &PlayersDialog::showPlayers);
    connect(&roster, &Roster::answered, this, &PlayersDialog::showAnswer);
    showPlayers();
    m_ui->newPlayerBox->setFocus();
    roster.reload();
}

PlayersDialog::~PlayersDialog() = default;

std::optional<Profile> PlayersDialog::selected() const
{
    const int row = m_ui->playerTable->currentRow();
    return row >= 0 && row < std::ssize(m_roster.all()) ? std::optional(m_roster.all()[row])
                                                        : std::nullopt;
}

void PlayersDialog::showPlayers()
{
    QList<QStringList> rows;
    for (const Profile& player : m_roster.all()) {
        const QString state = player.id == m_roster.current().id ? tr("Playing") : QString();
        rows << QStringList{ProblemMessages::name(player),
                            player.standing == Profile::Standing::Removed ? tr("Removed") : state};
    }
    m_ui->playerTable->showRows({tr("Name"), QString()}, rows);
    for (int row = 0; row < rows.size(); ++row)
        m_ui->playerTable->item(row, 0)->setIcon(avatarOf(m_roster.all()[row]));
    showButtons();
}

void PlayersDialog::showButtons()
{
    const auto player = selected();
    const bool isPresent = player && player->standing == Profile::Standing::Present;
    m_ui->playAsButton->setEnabled(isPresent && player->id != m_roster.current().id);
    m_ui->renamePlayerButton->setEnabled(player.has_value());
    m_ui->removePlayerButton->setEnabled(isPresent && m_roster.present().size() > 1);
    m_ui->bringBackButton->setEnabled(player && !isPresent);
}

void PlayersDialog::showAnswer(std::optional<ProfileRefusal> refusal)
{
    const bool wasAdded = std::exchange(m_isAdding, false) && !refusal;
    QString remark = refusal ? ProblemMessages::refusal(*refusal) : QString();
    if (wasAdded)
        m_ui->newPlayerBox->clear();
    if (wasAdded && m_roster.current().name.isEmpty())
        remark =
            tr("All that you have done so far belongs to %1. Rename gives that player your name.")
                .arg(ProblemMessages::name(m_roster.current()));
    m_ui->playerRemarkLabel->setText(remark);
    announce(remark);
}

void PlayersDialog::chooseSelected()
{
    if (!m_ui->playAsButton->isEnabled())
        return;
    emit playerChosen(selected().value().id);
    accept();
}

void PlayersDialog::rename()
{
    const Profile player = selected().value();
    askForText(this, tr("Rename"), tr("The player's name:"), player.name, Profile::longestName,
               [this, id = player.id](const QString& name) { m_roster.rename(id, name); });
}

void PlayersDialog::remove()
{
    const Profile player = selected().value();
    askToRemove(this, tr("Players"),
                tr("Remove %1? Nothing is erased, and you can bring them back here at any time.")
                    .arg(ProblemMessages::name(player)),
                m_ui->removePlayerButton->text(), [this, id = player.id] { m_roster.remove(id); });
}

} // namespace banmen
