#include "ui/help/rules_dialog.h"

#include "study/introduction.h"
#include "text/messages.h"
#include "ui/widgets/form.h"
#include "ui_rules_dialog.h"

namespace banmen {

RulesDialog::RulesDialog(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RulesDialog>())
{
    setUpForm(*m_ui, this, [this] { setGame(m_game); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->lessonsButton, &QPushButton::clicked, this, [this] {
        accept();
        emit lessonsRequested(m_game);
    });
}

RulesDialog::~RulesDialog() = default;

void RulesDialog::setGame(GameKind game)
{
    m_game = game;
    const QString title = tr("How to play %1").arg(Messages::name(game));
    setWindowTitle(title);
    m_ui->titleLabel->setText(title);
    const RulesCard card = rulesCardOf(game);
    m_ui->footnoteLabel->setText(card.footnote.text());

    const std::array pictures{m_ui->picture1, m_ui->picture2, m_ui->picture3};
    const std::array captions{m_ui->caption1, m_ui->caption2, m_ui->caption3};
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        pictures[i]->setSnapshot(card.steps.at(i).picture);
        captions[i]->setText(card.steps.at(i).caption.text());
    }
}

} // namespace banmen
