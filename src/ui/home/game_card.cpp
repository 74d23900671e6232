#include "ui/home/game_card.h"

#include "formats/io/text.h"
#include "library/player_settings.h"
#include "play/new_games.h"
#include "study/introduction.h"
#include "text/messages.h"
#include "ui/widgets/form.h"
#include "ui_game_card.h"

namespace banmen {

GameCard::GameCard(GameKind game, const Ratings& ratings, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::GameCard>()), m_game(game), m_ratings(ratings)
{
    setObjectName(text::toQString(traitsOf(game).name) + QStringLiteral("Card"));
    setUpForm(*m_ui, this, [this] { showSetup(); });
    m_ui->cardPicture->showCloseUp();
    m_ui->cardPicture->setSnapshot(showcaseOf(game));
    connect(m_ui->playButton, &QPushButton::clicked, this, &GameCard::playRequested);
    connect(m_ui->optionsButton, &QPushButton::clicked, this, &GameCard::optionsRequested);
    connect(m_ui->ladderRow, &LadderRow::levelChosen, this, [this](Level level) {
        const bool isSuggested = Rung{level} == m_ratings.ladder(m_game).suggestion();
        chooseLevel(m_game, isSuggested ? std::nullopt : std::optional(level));
        showSetup();
        emit levelChosen();
    });
    showSetup();
}

GameCard::~GameCard() = default;

void GameCard::focusPlayButton()
{
    m_ui->playButton->setFocus();
}

void GameCard::showSetup()
{
    const GameSetup setup = GameSetup::load(PlayerSettings(), m_game);
    QStringList terms;
    if (setup.opponent == Opponent::Cpu)
        terms << Messages::title(setup.cpuLevel())
              << (setup.color == Color::Black ? tr("You play Black") : tr("You play White"));
    else
        terms << (setup.opponent == Opponent::Person ? tr("Two players") : tr("Watch the CPU"));
    if (traitsOf(m_game).hasRuleChoice)
        terms << QStringLiteral("%1 %2×%2")
                     .arg(Messages::name(setup.variant.rule))
                     .arg(setup.variant.size);
    if (setup.opening == Opening::Repertoire && setup.opponent == Opponent::Cpu)
        terms << tr("Into my lines");
    if (setup.handicapFor(setup.color) != ByColor<int>())
        terms << tr("Handicap");
    if (setup.timeControl.total > Milliseconds(0))
        terms << Messages::clock(setup.timeControl.total);

    m_ui->ladderRow->showLadder(m_ratings, m_game,
                                setup.opponent == Opponent::Cpu ? std::optional(setup.cpuLevel())
                                                                : std::nullopt);
    m_ui->gameNameLabel->setText(Messages::name(m_game));
    const QString opponent = terms.takeFirst();
    m_ui->setupLabel->setText((opponent + u'\n' + terms.join(QStringLiteral(" · "))).trimmed());
    m_ui->playButton->setAccessibleName(tr("Play %1").arg(Messages::name(m_game)));
    m_ui->playButton->setAccessibleDescription(m_ui->setupLabel->text());
    m_ui->optionsButton->setAccessibleDescription(Messages::name(m_game));
}

} // namespace banmen
