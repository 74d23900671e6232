#include "ui/start/rules_dialog.h"

#include "text/messages.h"
#include "ui/board/game_look.h"
#include "ui_rules_dialog.h"

namespace banmen {

RulesDialog::RulesDialog(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RulesDialog>())
{
    m_ui->setupUi(this);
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
    m_ui->footnoteLabel->setText(lookOf(game).ruleFootnote());

    const std::array pictures{m_ui->picture1, m_ui->picture2, m_ui->picture3};
    const std::array captions{m_ui->caption1, m_ui->caption2, m_ui->caption3};
    const auto steps = lookOf(game).ruleSteps();
    for (std::size_t i = 0; i < steps.size(); ++i) {
        pictures[i]->setSnapshot(steps[i].picture);
        captions[i]->setText(steps[i].caption);
    }
}

void RulesDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        setGame(m_game);
    }
    QDialog::changeEvent(event);
}

} // namespace banmen
