#include "ui/home/options_dialog.h"

#include "library/player_settings.h"
#include "text/messages.h"
#include "ui/style/icons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/variant_choice.h"
#include "ui_options_dialog.h"

#include <QMenu>
#include <QPushButton>

#include <set>

namespace banmen {
namespace {

enum class Clocks : std::uint8_t { None, Same, BySide };

/// In the box of levels, which otherwise holds their numbers.
constexpr int matchMeCode = 100;

/// The handicap as one number for its combo box: Black's corners count up, White's down.
int handicapCode(ByColor<int> handicap)
{
    return handicap[Color::Black] - handicap[Color::White];
}

ByColor<int> handicapFromCode(int code)
{
    return {std::max(code, 0), std::max(-code, 0)};
}

} // namespace

OptionsDialog::OptionsDialog(GameKind game, const std::vector<Profile>& players, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::OptionsDialog>()),
      m_setup(GameSetup::load(PlayerSettings(), game))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Options for %1").arg(Messages::name(game)));
    for (const auto* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::activated, this, &OptionsDialog::readSetup);
    for (const ClockFields* fields : {m_ui->blackTime, m_ui->whiteTime})
        connect(fields, &ClockFields::edited, this, &OptionsDialog::readSetup);
    for (const auto& [box, color] :
         {std::pair(m_ui->blackNameBox, Color::Black), {m_ui->whiteNameBox, Color::White}}) {
        box->setText(QString::fromStdString(m_setup.names[color]));
        connect(box, &QLineEdit::textEdited, this, &OptionsDialog::readSetup);
        if (players.size() > 1)
            offerNames(box, players);
    }
    connect(m_ui->closeOptionsButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->playChosenButton, &QPushButton::clicked, this, &QDialog::accept);
    showSetup();
}

OptionsDialog::~OptionsDialog() = default;

void OptionsDialog::offerNames(QLineEdit* box, const std::vector<Profile>& players)
{
    auto* menu = new QMenu(box);
    for (const Profile& player : players) {
        if (player.name.isEmpty())
            continue;
        menu->addAction(QString(player.name).replace(u'&', QStringLiteral("&&")), this,
                        [this, box, name = player.name] {
                            box->setText(name);
                            readSetup();
                        });
    }
    box->setPlaceholderText(tr("Choose a player, or type any name"));
    QAction* list = box->addAction(inkedIcon("down"), QLineEdit::TrailingPosition);
    list->setText(tr("Choose a player"));
    connect(list, &QAction::triggered, menu,
            [menu, box] { menu->popup(box->mapToGlobal(box->rect().bottomLeft())); });
}

void OptionsDialog::showSetup()
{
    showPlayers();
    showBoard();
    showOpening();
    showTimes();
}

void OptionsDialog::showPlayers()
{
    fillChoices(m_ui->opponentBox, m_setup.opponent,
                {{Opponent::Cpu, tr("Against the CPU")},
                 {Opponent::Person, tr("Two players")},
                 {Opponent::Watch, tr("Watch the CPU")}});
    fillChoices(m_ui->colorBox, m_setup.color,
                {{Color::Black, tr("Black (first)")}, {Color::White, tr("White (second)")}});
    Choices<int> levels;
    for (const Level level : Level::allFor(m_setup.variant.game))
        levels.emplace_back(level.number(), Messages::title(level));
    fillChoices(m_ui->secondLevelBox, m_setup.secondLevel.number(), levels);
    if (m_setup.opponent == Opponent::Cpu)
        levels.emplace(levels.begin(), matchMeCode,
                       tr("Match me (%1)").arg(Messages::name(m_setup.matched)));
    fillChoices(m_ui->levelBox, m_setup.isMatched() ? matchMeCode : m_setup.level.number(), levels);

    const bool isWatching = m_setup.opponent == Opponent::Watch;
    m_ui->levelLabel->setText(isWatching ? tr("Black's level") : tr("Level"));
    showRow(m_ui->colorBox, m_setup.opponent == Opponent::Cpu);
    showRow(m_ui->levelBox, m_setup.opponent != Opponent::Person);
    showRow(m_ui->secondLevelBox, isWatching);
    showRow(m_ui->blackNameBox, m_setup.opponent == Opponent::Person);
    showRow(m_ui->whiteNameBox, m_setup.opponent == Opponent::Person);
}

void OptionsDialog::showBoard()
{
    const GameTraits traits = traitsOf(m_setup.variant.game);
    Choices<int> handicaps{{0, tr("None")}};
    for (int corners = 1; corners <= traits.maxHandicap; ++corners)
        handicaps.emplace_back(corners, tr("Black: %n corner(s)", nullptr, corners));
    for (int corners = 1; corners <= traits.maxHandicap; ++corners)
        handicaps.emplace_back(-corners, tr("White: %n corner(s)", nullptr, corners));
    fillChoices(m_ui->handicapBox, handicapCode(m_setup.handicap), handicaps);
    fillVariantChoices(m_ui->ruleBox, m_ui->sizeBox, m_setup.variant);
    showRow(m_ui->handicapBox, traits.maxHandicap > 0);
    showRow(m_ui->ruleBox, traits.hasRuleChoice);
    showRow(m_ui->sizeBox, traits.minSize != traits.maxSize);
}

void OptionsDialog::showOpening()
{
    const bool possible = handicapCode(m_setup.handicap) == 0;
    Choices<Opening> openings{{Opening::Usual, tr("Usual start")},
                              {Opening::Random, tr("Random, balanced")}};
    if (m_setup.opponent == Opponent::Cpu)
        openings.emplace_back(Opening::Repertoire, tr("The CPU plays into my lines"));
    else if (m_setup.opening == Opening::Repertoire)
        m_setup.opening = Opening::Usual;
    if (m_setup.opening > Opening::Tournament && m_setup.variant.rule != Rule::Renju)
        m_setup.opening = Opening::Tournament;
    for (const Opening opening :
         {Opening::Tournament, Opening::Soosyrv, Opening::Rif, Opening::Yamaguchi}) {
        if (const auto rule = openingRuleOf(opening, m_setup.variant);
            rule && (opening == Opening::Tournament || m_setup.variant.rule == Rule::Renju))
            openings.emplace_back(opening, Messages::name(*rule));
    }
    fillChoices(m_ui->openingBox, possible ? m_setup.opening : Opening::Usual, openings);
    m_ui->openingBox->setEnabled(possible);
}

void OptionsDialog::showTimes()
{
    using namespace std::chrono_literals;
    const bool isTimed = m_setup.timeControl.total > 0ms;
    const bool differs = isTimed && m_setup.whiteTimeControl;
    const Clocks timed = differs ? Clocks::BySide : Clocks::Same;
    fillChoices(m_ui->clockBox, isTimed ? timed : Clocks::None,
                {{Clocks::None, tr("None")},
                 {Clocks::Same, tr("The same for both")},
                 {Clocks::BySide, tr("Different for each side")}});
    m_ui->blackTime->showControl(isTimed ? m_setup.timeControl : TimeControl{10min});
    m_ui->whiteTime->showControl(m_setup.whiteTimeControl.value_or(m_ui->blackTime->control()));
    m_ui->blackTimeLabel->setText(differs ? tr("Black's time") : tr("Time for each"));
    showRow(m_ui->blackTime, isTimed);
    showRow(m_ui->whiteTime, differs);

    Choices<int> times;
    for (const Milliseconds time :
         std::set<Milliseconds>{500ms, 1s, 2s, 5s, 10s, 30s, 60s, m_setup.thinkingTime})
        times.emplace_back(time.count(), tr("%1 s a move").arg(Seconds(time).count()));
    fillChoices(m_ui->thinkingBox, static_cast<int>(m_setup.thinkingTime.count()), times);
    const auto players = m_setup.players();
    showRow(m_ui->thinkingBox, players[Color::Black].level() == Level(Level::strongest)
                                   || players[Color::White].level() == Level(Level::strongest));
}

void OptionsDialog::showRow(QWidget* field, bool isShown)
{
    m_ui->choicesLayout->setRowVisible(field, isShown);
}

void OptionsDialog::readSetup()
{
    const int level = chosen<int>(m_ui->levelBox);
    if (m_setup.opponent == Opponent::Cpu)
        m_setup.matchMe = level == matchMeCode;
    if (level != matchMeCode)
        m_setup.level = Level(level);
    m_setup.opponent = chosen<Opponent>(m_ui->opponentBox);
    m_setup.color = chosen<Color>(m_ui->colorBox);
    m_setup.secondLevel = Level(chosen<int>(m_ui->secondLevelBox));
    m_setup.names = {m_ui->blackNameBox->text().toStdString(),
                     m_ui->whiteNameBox->text().toStdString()};
    m_setup.handicap = handicapFromCode(chosen<int>(m_ui->handicapBox));
    m_setup.opening = chosen<Opening>(m_ui->openingBox);
    m_setup.thinkingTime = chosen<Milliseconds>(m_ui->thinkingBox);
    m_setup.variant.rule = chosen<Rule>(m_ui->ruleBox);
    m_setup.variant.size = chosen<int>(m_ui->sizeBox);
    readClocks();

    PlayerSettings settings;
    m_setup.save(settings);
    showSetup();
}

void OptionsDialog::readClocks()
{
    const auto clocks = chosen<Clocks>(m_ui->clockBox);
    m_setup.timeControl = clocks == Clocks::None ? TimeControl() : m_ui->blackTime->control();
    m_setup.whiteTimeControl =
        clocks == Clocks::BySide ? std::optional(m_ui->whiteTime->control()) : std::nullopt;
}

} // namespace banmen
