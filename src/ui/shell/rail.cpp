#include "ui/shell/rail.h"

#include "text/problem_messages.h"
#include "ui/shell/avatar.h"
#include "ui/widgets/form.h"
#include "ui_rail.h"

#include <QMenu>
#include <QTextDocument>

namespace banmen {

Rail::Rail(QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::Rail>()), m_players(new QMenu(this))
{
    setUpForm(*m_ui, this, [this] { m_others.clear(); });
    m_players->setObjectName(QStringLiteral("playersMenu"));
    m_ui->playerButton->setMenu(m_players);
    connect(m_players, &QMenu::aboutToShow, this, &Rail::playersWanted);
}

Rail::~Rail() = default;

void Rail::setPlaces(const std::array<QAction*, 5>& actions)
{
    for (std::size_t place = 0; place < actions.size(); ++place)
        bindButton(placeButtons().at(place), actions.at(place));
}

void Rail::setFoot(const QList<QAction*>& aboutPlayers, QMenu* languages, QAction* settings)
{
    m_aboutPlayers = aboutPlayers;
    m_ui->languageButton->setMenu(languages);
    bindButton(m_ui->settingsButton, settings);
}

void Rail::showPlace(const Route& route)
{
    // By the kinds of Route. A drill belongs to Learn.
    constexpr std::array<std::size_t, std::variant_size_v<Route>> places{0, 1, 2, 2, 3, 4};
    for (QToolButton* button : placeButtons())
        button->setChecked(button == placeButtons().at(places.at(route.index())));
}

void Rail::showPlayers(const Profile& current, const std::vector<Profile>& present,
                       const QString& ownName)
{
    constexpr int menuRoom = 320;
    const auto fitted = [this](const QString& name, int room) {
        return m_ui->playerButton->fontMetrics()
            .elidedText(name, Qt::ElideRight, room)
            .replace(u'&', QStringLiteral("&&"));
    };
    std::vector<Profile> others = present;
    std::erase_if(others, [&](const Profile& each) { return each.id == current.id; });
    QString name = ProblemMessages::name(current);
    if (others.empty() && current.name.isEmpty())
        name = ownName.isEmpty() ? tr("You") : ownName.simplified();
    m_ui->playerButton->setText(fitted(name, width() - 20));
    m_ui->playerButton->setAccessibleName(tr("Player: %1").arg(name));
    m_ui->playerButton->setIcon(others.empty() ? m_personIcon : avatarOf(current));

    m_players->clear();
    for (const Profile& player : others.empty() ? others : present) {
        QAction* action =
            m_players->addAction(fitted(ProblemMessages::name(player), menuRoom), this,
                                 [this, id = player.id] { emit playerChosen(id); });
        action->setCheckable(true);
        action->setChecked(player.id == current.id);
    }
    m_players->addSeparator();
    m_players->addActions(m_aboutPlayers);
    showOthers(others);
}

void Rail::showLanguage(const QString& language)
{
    m_ui->languageButton->setText(language);
}

/// A family fits. The rest of a class is in the menu.
void Rail::showOthers(const std::vector<Profile>& others)
{
    constexpr int mostShown = 4;
    m_ui->otherPlayers->setVisible(!others.empty());
    if (std::exchange(m_others, others) == others)
        return;
    qDeleteAll(m_ui->otherPlayers->findChildren<QToolButton*>());
    QWidget* previous = m_ui->historyButton;
    for (int index = 0; index < std::min<qsizetype>(mostShown, std::ssize(others)); ++index) {
        const Profile& player = others[index];
        const QString words = tr("Switch to %1").arg(ProblemMessages::name(player));
        auto* button = new QToolButton(m_ui->otherPlayers);
        button->setObjectName(QStringLiteral("switchButton%1").arg(player.id));
        button->setIcon(avatarOf(player));
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(words);
        button->setToolTip(Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal));
        connect(button, &QToolButton::clicked, this,
                [this, id = player.id] { emit playerChosen(id); });
        m_ui->othersLayout->addWidget(button, index / 2, index % 2, Qt::AlignCenter);
        setTabOrder(std::exchange(previous, button), button);
    }
}

std::array<QToolButton*, 5> Rail::placeButtons() const
{
    return {m_ui->homeButton, m_ui->playPlaceButton, m_ui->learnButton, m_ui->analyseButton,
            m_ui->historyButton};
}

} // namespace banmen
