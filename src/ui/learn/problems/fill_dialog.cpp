#include "ui/learn/problems/fill_dialog.h"

#include "formats/io/text.h"
#include "study/problems/problem_shelf.h"
#include "study/roster.h"
#include "study/school.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "ui/widgets/choice_box.h"
#include "ui_fill_dialog.h"

namespace banmen {

FillDialog::FillDialog(const PageContext& context, Source source, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::FillDialog>()),
      m_game(context.problems.current()->entry.game)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const bool isPuzzles = source == Source::Puzzles;
    for (QWidget* field : std::initializer_list<QWidget*>{m_ui->fillThemeBox, m_ui->leastRatingBox,
                                                          m_ui->mostRatingBox})
        m_ui->fieldLayout->setRowVisible(field, isPuzzles);
    m_ui->fieldLayout->setRowVisible(m_ui->fillRuleBox,
                                     isPuzzles && traitsOf(m_game).hasRuleChoice);
    m_ui->fieldLayout->setRowVisible(m_ui->fillPlayerBox, !isPuzzles);
    connect(m_ui->cancelFillButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->fillButton, &QPushButton::clicked, this, &QDialog::accept);
    if (isPuzzles)
        offerPuzzles(context);
    else
        offerMistakes(context);
}

FillDialog::~FillDialog() = default;

void FillDialog::offerPuzzles(const PageContext& context)
{
    setWindowTitle(tr("Add built-in puzzles"));
    const PuzzleSet& puzzles = PuzzleSet::builtIn(m_game);
    const std::vector<Problem>& own = context.problems.current()->problems;
    const auto rule =
        own.empty() ? PuzzleFilter::usual(m_game).rule : own.back().position().variant().rule;
    fillChoices(m_ui->fillRuleBox, rule == Rule::Renju ? Rule::Renju : Rule::Freestyle,
                {{Rule::Freestyle, Messages::name(Rule::Freestyle)},
                 {Rule::Renju, Messages::name(Rule::Renju)}});
    m_ui->fillThemeBox->addItem(tr("All themes"), QString());
    for (const auto& [theme, count] : puzzles.themes())
        m_ui->fillThemeBox->addItem(CoachMessages::name(theme), text::toQString(theme.id));
    const auto [easiest, hardest] =
        std::ranges::minmax(puzzles.entries(), {}, &PuzzleSet::Entry::rating);
    m_ui->leastRatingBox->setValue(easiest.rating);
    m_ui->mostRatingBox->setValue(hardest.rating);

    for (const QComboBox* box : {m_ui->fillRuleBox, m_ui->fillThemeBox})
        connect(box, &QComboBox::activated, this, &FillDialog::showMatches);
    for (const QSpinBox* box : {m_ui->leastRatingBox, m_ui->mostRatingBox})
        connect(box, &QSpinBox::valueChanged, this, &FillDialog::showMatches);
    connect(this, &QDialog::accepted, this, [this, context] {
        if (context.problems.current())
            context.problems.addPuzzles(order(), m_ui->fillCountBox->value(),
                                        context.school.seed());
    });
    showMatches();
}

void FillDialog::offerMistakes(const PageContext& context)
{
    setWindowTitle(tr("Add a player's mistakes"));
    Choices<ProfileId> players;
    for (const Profile& player : context.roster.present())
        players.emplace_back(player.id, ProblemMessages::name(player));
    fillChoices(m_ui->fillPlayerBox, context.roster.current().id, players);
    m_ui->fillNoteLabel->setText(
        tr("They come from the player's games that have been reviewed, the latest first."));
    connect(this, &QDialog::accepted, this, [this, context] {
        if (context.problems.current())
            context.problems.addMistakes(chosen<ProfileId>(m_ui->fillPlayerBox),
                                         m_ui->fillCountBox->value());
    });
}

PuzzleOrder FillDialog::order() const
{
    return {{m_ui->fillThemeBox->currentData().toString(),
             traitsOf(m_game).hasRuleChoice ? std::optional(chosen<Rule>(m_ui->fillRuleBox))
                                            : std::nullopt},
            m_ui->leastRatingBox->value(),
            m_ui->mostRatingBox->value()};
}

void FillDialog::showMatches()
{
    const auto count = static_cast<int>(order().matchesIn(m_game).size());
    m_ui->fillNoteLabel->setText(count > 0
                                     ? tr("%Ln puzzle(s) to choose from", nullptr, count)
                                     : tr("No puzzle is like that. Change one of your choices."));
    m_ui->fillButton->setEnabled(count > 0);
}

} // namespace banmen
