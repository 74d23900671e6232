#include "ui/parts/problem_dialog.h"

#include "formats/plain/move_names.h"
#include "rules/game_lines.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "ui/board/board_scene.h"
#include "ui/page/preferences.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui_problem_dialog.h"

#include <QLineEdit>

namespace banmen {

ProblemDialog::ProblemDialog(const PageContext& context, const Game& game, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ProblemDialog>()),
      m_shelf(context.problems),
      m_maker(game.position()),
      m_ownLine(lineAhead(game))
{
    // A record may end in a foul, or go on after a pass.
    Position position = game.position();
    const auto isUnplayable = [&](Move move) {
        const bool isUnfit = position.check(move) || (move.isPass() && !position.mustPass());
        position = isUnfit ? position : position.after(move);
        return isUnfit;
    };
    m_ownLine.erase(std::ranges::find_if(m_ownLine, isUnplayable), m_ownLine.end());
    setUp(context);
    setWindowTitle(tr("Make a problem"));
    m_ui->setNameBox->lineEdit()->setMaxLength(SetEntry::longestTitle);
    m_ui->setNameBox->setCompleter(nullptr);
    m_ui->setNameBox->setToolTip(tr("Choose a set, or type the title of a new one"));
    connect(&m_shelf, &ProblemShelf::changed, this, &ProblemDialog::showSets);
    showSets();
    m_shelf.openOneOf(game.variant().game);
}

ProblemDialog::ProblemDialog(const PageContext& context, const Problem& problem, ProblemPlace place,
                             QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ProblemDialog>()),
      m_shelf(context.problems),
      m_maker(problem),
      m_place(std::move(place))
{
    setUp(context);
    setWindowTitle(tr("Edit the problem"));
    m_ui->fieldLayout->setRowVisible(m_ui->setNameBox, false);
    for (const auto& [box, text] :
         {std::pair(m_ui->problemTitleBox, problem.title), {m_ui->problemHintBox, problem.hint}}) {
        // A file may have longer ones.
        box->setMaxLength(std::max(box->maxLength(), static_cast<int>(text.size())));
        box->setText(QString::fromStdString(text));
    }
}

ProblemDialog::~ProblemDialog() = default;

void ProblemDialog::accept()
{
    // Enter in that box means the moves, which the engine has yet to check.
    if (m_ui->solutionBox->isModified() || m_ui->solutionBox->hasFocus()) {
        if (takeTypedSolution())
            m_ui->problemTitleBox->setFocus();
        return;
    }
    m_maker.setWords(m_ui->problemTitleBox->text(), m_ui->problemHintBox->text());
    const Problem& problem = m_maker.problem();
    const QString title = m_ui->setNameBox->currentText().trimmed();
    if (m_place)
        m_shelf.replace(*m_place, problem);
    else
        m_shelf.addTo(problem.position().variant().game,
                      title.isEmpty() ? tr("My problems") : title, {problem});
    QDialog::accept();
}

void ProblemDialog::setUp(const PageContext& context)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(scaledWithText(900), scaledWithText(560))
               .boundedTo(parentWidget()->size() - QSize(40, 40)));
    BoardScene& scene = m_ui->problemBoard->boardScene();
    context.preferences.style(scene, true);
    connect(&scene, &BoardScene::squareClicked, this, &ProblemDialog::toggle);
    connect(&m_maker, &ProblemMaker::changed, this, [this] {
        m_remark.clear();
        refresh();
    });
    connect(m_ui->goalBox, &QComboBox::activated, this,
            [this] { m_maker.setGoal(chosen<Goal>(m_ui->goalBox)); });
    connect(m_ui->solutionBox, &QLineEdit::editingFinished, this, [this] {
        if (m_ui->solutionBox->isModified())
            takeTypedSolution();
    });
    connect(m_ui->solutionBox, &QLineEdit::textEdited, this,
            [this] { m_ui->saveProblemButton->setEnabled(true); });
    connect(m_ui->closedBox, &QCheckBox::clicked, &m_maker, &ProblemMaker::setClosed);
    connect(m_ui->ownLineButton, &QPushButton::clicked, this,
            [this] { m_maker.setSolution(m_ownLine); });
    connect(m_ui->proposeButton, &QPushButton::clicked, this,
            [this] { m_maker.setGoal(m_maker.problem().goal); });
    connect(m_ui->cancelProblemButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->saveProblemButton, &QPushButton::clicked, this, &ProblemDialog::accept);
    m_ui->problemTitleBox->setFocus();
    refresh();
}

void ProblemDialog::showSets()
{
    QComboBox* box = m_ui->setNameBox;
    if (box->lineEdit()->isModified())
        return;
    const GameKind game = m_maker.problem().position().variant().game;
    box->clear();
    for (const SetEntry& set : m_shelf.setsOf(game))
        box->addItem(set.title);
    const auto& open = m_shelf.current();
    box->setCurrentText(open && open->entry.game == game ? open->entry.title : tr("My problems"));
}

void ProblemDialog::refresh()
{
    const Problem& problem = m_maker.problem();
    const Position& position = problem.position();
    const bool isMarked = problem.goal == Goal::Forbidden;
    m_ui->problemBoard->boardScene().showSnapshot(m_maker.snapshot());
    Choices<Goal> goals;
    for (const Goal goal : m_maker.goals())
        goals.emplace_back(goal, ProblemMessages::name(goal, position.variant().game));
    fillChoices(m_ui->goalBox, problem.goal, goals);
    m_ui->fieldLayout->setRowVisible(m_ui->solutionBox, !isMarked);
    if (!m_ui->solutionBox->isModified()) {
        m_ui->solutionBox->setText(namesOf(position.variant(), lineAhead(problem.game)));
        m_ui->solutionBox->setCursorPosition(0);
    }
    m_ui->problemTaskLabel->setText(ProblemMessages::task(problem.goal, position));

    std::vector<Move> firsts;
    for (const std::vector<Move>& line : problem.answers())
        firsts.push_back(line.front());
    const QString accepted =
        firsts.empty() ? QString()
                       : tr("Accepted first moves: %1").arg(namesOf(position.variant(), firsts));
    showText(m_ui->acceptedLabel, isMarked ? ProblemMessages::answer(problem) : accepted);
    m_ui->boardHelpLabel->setText(
        isMarked ? tr("Click a point to add it to the answer, or to take it out.")
                 : tr("Click a square to accept it as a first move, or to refuse it."));
    m_ui->closedBox->setVisible(!isMarked);
    m_ui->closedBox->setChecked(problem.isClosed);
    m_ui->ownLineButton->setVisible(!isMarked && !m_ownLine.empty());
    showFinding();
}

void ProblemDialog::showFinding()
{
    const auto& check = m_maker.check();
    QStringList lines =
        check ? ProblemMessages::warnings(m_maker.problem(), *check) : QStringList();
    if (!m_remark.isEmpty())
        lines.prepend(m_remark);
    setStyleRole(m_ui->findingLabel, lines.isEmpty() ? "quiet" : "notice");
    if (!check)
        lines << (m_maker.hasAnswer() ? tr("Checking…") : tr("Looking for the solution…"));
    else if (lines.isEmpty())
        lines << (m_maker.hasAnswer() ? tr("Banmen agrees, and finds no other solution.")
                                      : tr("Choose an answer."));
    m_ui->findingLabel->setText(lines.join(u'\n'));
    if (check)
        announce(m_ui->findingLabel->text());
    const bool isDoubted = m_maker.hasAnswer() && check && check->isSound != true;
    m_ui->proposeButton->setVisible(
        (isDoubted || (check && !m_maker.hasAnswer()))
        && (!check->solutions.empty() || m_maker.problem().goal == Goal::Forbidden));
    m_ui->saveProblemButton->setText(isDoubted ? tr("Save anyway") : tr("Save"));
    m_ui->saveProblemButton->setEnabled(m_ui->solutionBox->isModified()
                                        || (m_maker.hasAnswer() && check));
}

void ProblemDialog::toggle(Square square)
{
    m_ui->solutionBox->setModified(false);
    if (const auto refusal = m_maker.toggle(square)) {
        m_remark = Messages::refusal(*refusal);
        showFinding();
    }
}

bool ProblemDialog::takeTypedSolution()
{
    m_ui->solutionBox->setModified(false);
    const bool isPlayable = m_maker.setSolution(m_ui->solutionBox->text());
    m_ui->solutionBox->setModified(!isPlayable);
    m_remark = isPlayable
                   ? QString()
                   : tr("These moves cannot be played from here. Give both sides' moves, in turn.");
    showFinding();
    return isPlayable;
}

} // namespace banmen
