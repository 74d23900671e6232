#include "ui/learn/puzzles_tab.h"

#include "coach/endings.h"
#include "formats/io/text.h"
#include "study/puzzle_draw.h"
#include "study/school.h"
#include "study/sessions/trainer_session.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui_puzzles_tab.h"

#include <utility>

namespace banmen {

namespace {

/// In the box of rules.
constexpr int anyRuleCode = -1;

} // namespace

PuzzlesTab::PuzzlesTab(QWidget* parent)
    : SchoolTab(parent), m_ui(std::make_unique<Ui::PuzzlesTab>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->solveButton);
    using Kind = DrillRequest::Kind;
    for (const QComboBox* box : {m_ui->puzzleRuleBox, m_ui->puzzleThemeBox, m_ui->puzzleLengthBox})
        connect(box, &QComboBox::activated, this, &PuzzlesTab::readFilter);
    connect(m_ui->trainerSizeBox, &QComboBox::activated, this,
            [this] { m_trainerSize = chosen<int>(m_ui->trainerSizeBox); });
    connect(m_ui->solveButton, &QPushButton::clicked, this, [this] {
        go(DrillRoute{{Kind::Puzzles, game(), {}, m_filter}});
    });
    connect(m_ui->trainButton, &QPushButton::clicked, this, [this] { train(Kind::Trainer); });
    connect(m_ui->countButton, &QPushButton::clicked, this, [this] { train(Kind::Counting); });
    connect(m_ui->dailyButton, &QPushButton::clicked, this, [this] { begin(Kind::OnePuzzle); });
    connect(m_ui->puzzleGraph, &TrendGraph::pointChosen, this,
            [this](const DatedValue& point) { begin(Kind::OnePuzzle, point.puzzle); });
}

PuzzlesTab::~PuzzlesTab() = default;

Trend PuzzlesTab::ratingTrendOf(const School& school, GameKind game)
{
    const std::vector<DatedValue> ratings = school.puzzleRatings(game);
    const int rated = static_cast<int>(ratings.size()) - 1;
    return ratingTrend(game,
                       rated == 0 ? tr("No puzzle rating yet")
                                  : tr("Puzzle rating: %1 after %n puzzle(s)", nullptr, rated)
                                        .arg(qRound(ratings.back().value)),
                       ratings);
}

void PuzzlesTab::fill()
{
    if (std::exchange(m_shownGame, game()) != game()) {
        m_filter = m_chosen.contains(game()) ? m_chosen[game()] : PuzzleFilter::usual(game());
        m_trainerSize = usualTrainerSize(game(), school().record().experience);
    }
    showFilter();
    showTrainer();
    m_ui->puzzleGraph->showTrend(ratingTrendOf(school(), game()));
    const PuzzleSet& set = PuzzleSet::builtIn(game());
    const bool isTried =
        school().attemptAt(game(), set.entries()[set.ofTheDay(school().today())].id) != nullptr;
    m_ui->dailyButton->setText(isTried ? tr("Puzzle of the day (tried)") : tr("Puzzle of the day"));
}

void PuzzlesTab::showFilter()
{
    using enum PuzzleFilter::Length;
    m_ui->filterLayout->setRowVisible(m_ui->puzzleRuleBox, traitsOf(game()).hasRuleChoice);
    fillChoices(m_ui->puzzleRuleBox, m_filter.rule ? static_cast<int>(*m_filter.rule) : anyRuleCode,
                {{anyRuleCode, tr("Any rule")},
                 {static_cast<int>(Rule::Freestyle), Messages::name(Rule::Freestyle)},
                 {static_cast<int>(Rule::Renju), Messages::name(Rule::Renju)}});
    fillChoices(m_ui->puzzleLengthBox, m_filter.length,
                {{Any, tr("Any length")},
                 {OneMove, tr("One move")},
                 {Short, tr("Two or three moves")},
                 {Long, tr("Four moves or more")}});

    const bool isLimited = isLearner(school().record(), game());
    QComboBox* themes = m_ui->puzzleThemeBox;
    themes->clear();
    themes->addItem(isLimited ? tr("What I have learned") : tr("All themes"), QString());
    for (const auto& [theme, count] : PuzzleSet::builtIn(game()).themes())
        themes->addItem(CoachMessages::name(theme), text::toQString(theme.id));
    themes->setCurrentIndex(std::max(0, themes->findData(m_filter.theme)));

    const int count = m_filter.countIn(game());
    QString matches = tr("%Ln puzzle(s) to choose from", nullptr, count);
    if (count == 0)
        matches = tr("No puzzle is like that. Change one of your choices.");
    else if (isLimited && m_filter.theme.isEmpty())
        matches = tr("They grow with the lessons that you take.");
    m_ui->matchLabel->setText(matches);
    m_ui->solveButton->setEnabled(count > 0);
}

void PuzzlesTab::readFilter()
{
    const int rule = chosen<int>(m_ui->puzzleRuleBox);
    m_filter = {m_ui->puzzleThemeBox->currentData().toString(),
                rule == anyRuleCode ? std::nullopt : std::optional(static_cast<Rule>(rule)),
                chosen<PuzzleFilter::Length>(m_ui->puzzleLengthBox)};
    m_chosen[game()] = m_filter;
    showFilter();
}

void PuzzlesTab::showTrainer()
{
    const bool isCounted = traitsOf(game()).wonByCount;
    m_ui->trainerTitleLabel->setText(isCounted ? tr("Ending trainer") : tr("Reading trainer"));
    m_ui->trainerLabel->setText(
        isCounted ? tr("A new ending every time.")
                  : tr("Enter a whole win by fours, while the board stays as it was."));
    m_ui->trainerSizeLabel->setText(isCounted ? tr("Empty squares") : tr("Fours to read"));
    m_ui->trainButton->setText(isCounted ? tr("Find the best score") : tr("Begin"));
    m_ui->countButton->setVisible(isCounted);
    Choices<int> sizes;
    for (int size = isCounted ? shortestEnding : ReadingSession::fewestFours;
         size <= (isCounted ? longestEnding : ReadingSession::mostFours); ++size)
        sizes.emplace_back(size, QString::number(size));
    fillChoices(m_ui->trainerSizeBox, m_trainerSize, sizes);
}

void PuzzlesTab::train(DrillRequest::Kind kind)
{
    go(DrillRoute{{kind, game(), {}, {.rule = m_filter.rule}, m_trainerSize}});
}

} // namespace banmen
