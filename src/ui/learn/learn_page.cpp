#include "ui/learn/learn_page.h"

#include "formats/io/text.h"
#include "study/school.h"
#include "text/messages.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_learn_page.h"

#include <QButtonGroup>
#include <QPushButton>

namespace banmen {

LearnPage::LearnPage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::LearnPage>()), m_games(new QButtonGroup(this))
{
    setUpForm(*m_ui, this, [this] { nameGames(); });
    for (const GameKind game : allGames) {
        auto* button = new QPushButton(m_ui->gameSwitch);
        button->setObjectName(text::toQString(traitsOf(game).name) + QStringLiteral("Button"));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        setStyleRole(button, "segment");
        m_ui->switchLayout->addWidget(button);
        m_games->addButton(button, static_cast<int>(game));
        connect(button, &QPushButton::clicked, this, [this, game] { chooseGame(game); });
    }
    for (SchoolTab* tab : findChildren<SchoolTab*>())
        tab->attach(context);
    nameGames();
    chooseGame(Page::variant().game);
}

LearnPage::~LearnPage() = default;

Route LearnPage::route() const
{
    return LearnRoute{m_game, static_cast<LearnRoute::Tab>(m_ui->learnTabs->currentIndex())};
}

void LearnPage::enter(const Route& route)
{
    const auto& [game, tab] = std::get<LearnRoute>(route);
    if (game && game != m_game)
        chooseGame(*game);
    if (tab)
        m_ui->learnTabs->setCurrentIndex(static_cast<int>(*tab));
    school().reload();
    qobject_cast<SchoolTab*>(m_ui->learnTabs->currentWidget())->focusMainControl();
}

void LearnPage::chooseGame(GameKind game)
{
    m_game = game;
    m_games->button(static_cast<int>(game))->setChecked(true);
    for (SchoolTab* tab : findChildren<SchoolTab*>())
        tab->setGame(game);
}

void LearnPage::nameGames()
{
    for (const GameKind game : allGames)
        m_games->button(static_cast<int>(game))->setText(Messages::name(game));
}

} // namespace banmen
