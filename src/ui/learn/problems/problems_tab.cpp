#include "ui/learn/problems/problems_tab.h"

#include "library/player_settings.h"
#include "library/problems/results_file.h"
#include "play/game_setup.h"
#include "play/session.h"
#include "study/roster.h"
#include "study/school.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "ui/learn/problems/fill_dialog.h"
#include "ui/learn/problems/print_dialog.h"
#include "ui/learn/problems/result_cell.h"
#include "ui/learn/problems/results_dialog.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/game_saver.h"
#include "ui/parts/problem_dialog.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui/widgets/plain_table.h"
#include "ui/widgets/removal_question.h"
#include "ui/widgets/text_question.h"
#include "ui_problems_tab.h"

#include <QHeaderView>
#include <QMenu>

namespace banmen {

ProblemsTab::ProblemsTab(QWidget* parent)
    : SchoolTab(parent), m_ui(std::make_unique<Ui::ProblemsTab>())
{
    setUpForm(*m_ui, this, [this] {
        fillMenus();
        showSet();
    });
    QTableView* table = m_ui->problemTable;
    table->setModel(&m_model);
    setUpPlainTable(*table, fontMetrics().height() + 10);
    table->horizontalHeader()->setResizeContentsPrecision(100);
    m_ui->problemPicture->showCoordinates();
    for (QPushButton* button : {m_ui->setMenuButton, m_ui->addProblemsButton})
        button->setMenu(new QMenu(button));
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ProblemsTab::showSelection);
    connect(table, &QTableView::activated, this,
            [this](const QModelIndex& index) { solveFrom(index.row()); });
    connect(m_ui->setBox, &QComboBox::activated, this,
            [this] { shelf().open(chosen<SetId>(m_ui->setBox)); });
    connectButtons();
    fillMenus();
}

ProblemsTab::~ProblemsTab() = default;

void ProblemsTab::attach(const PageContext& context)
{
    SchoolTab::attach(context);
    connect(&shelf(), &ProblemShelf::changed, this, &ProblemsTab::showSet);
    connect(&session().library(), &Library::restored, this, [this] {
        m_askedFor.reset();
        refresh();
    });
}

void ProblemsTab::focusMainControl()
{
    (m_ui->solveSetButton->isEnabled() ? m_ui->solveSetButton : m_ui->newSetButton)->setFocus();
}

void ProblemsTab::showEvent(QShowEvent* event)
{
    m_askedFor.reset();
    SchoolTab::showEvent(event);
}

void ProblemsTab::resizeEvent(QResizeEvent* /*event*/)
{
    const int side = std::min(width() * 28 / 100, height() / 2);
    m_ui->problemPicture->setFixedSize(side, side);
}

std::shared_ptr<const ProblemSet> ProblemsTab::shownSet() const
{
    const auto& set = shelf().current();
    return set && set->entry.game == game() ? set : nullptr;
}

std::vector<int> ProblemsTab::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : m_ui->problemTable->selectionModel()->selectedRows())
        rows.push_back(index.row());
    return rows;
}

void ProblemsTab::connectButtons()
{
    const auto on = [this](const QPushButton* button, const auto& response) {
        connect(button, &QPushButton::clicked, this, response);
    };
    on(m_ui->newSetButton, [this] { askForNewSet(); });
    on(m_ui->openSetButton, [this] { context().opener.chooseProblems(); });
    on(m_ui->fillSetButton, [this] {
        if (shownSet())
            (new FillDialog(context(), FillDialog::Source::Puzzles, window()))->open();
        else
            askForNewSet();
    });
    on(m_ui->editProblemButton, [this] {
        const int row = selectedRows().front();
        // The dialog shows the answer.
        school().noteTry(shownSet()->keys[row], {.wasHelped = true});
        (new ProblemDialog(context(), shownSet()->problems[row], shownSet()->places[row], window()))
            ->open();
    });
    on(m_ui->moveUpButton, [this] { moveBy(-1); });
    on(m_ui->moveDownButton, [this] { moveBy(1); });
    on(m_ui->removeProblemButton, [this] { askToRemoveProblems(); });
    on(m_ui->printButton, [this] {
        (new PrintDialog(shownSet(), GameSetup::load(PlayerSettings(), game()).variant,
                         context().saver, window()))
            ->open();
    });
    on(m_ui->resultsButton, [this] { (new ResultsDialog(context(), window()))->open(); });
    on(m_ui->solveSetButton, [this] { solveFrom(shelf().nextProblem()); });
}

void ProblemsTab::fillMenus()
{
    QMenu* menu = m_ui->addProblemsButton->menu();
    const auto add = [&](const char* name, const QString& text,
                         const std::function<void()>& response) {
        menu->addAction(text, this, response)->setObjectName(QLatin1String(name));
    };
    menu->clear();
    add("addPuzzlesAction", tr("Built-in puzzles…"),
        [this] { (new FillDialog(context(), FillDialog::Source::Puzzles, window()))->open(); });
    add("addMistakesAction", tr("A player's mistakes…"),
        [this] { (new FillDialog(context(), FillDialog::Source::Mistakes, window()))->open(); });
    add("addOwnAction", tr("A position that I set up on Analyse"), [this] {
        const auto& problems = shownSet()->problems;
        const Variant variant = problems.empty() ? GameSetup::load(PlayerSettings(), game()).variant
                                                 : problems.back().position().variant();
        go(AnalyseRoute{EmptyBoard{variant}, AnalyseRoute::Tool::SetUp});
    });

    menu = m_ui->setMenuButton->menu();
    menu->clear();
    add("saveSetAction", tr("Save as a file for others…"), [this] {
        context().saver.saveOther(
            tr("Save the set"), shownSet()->entry.title, Messages::name(OutputFormat::Sgf),
            QStringLiteral("sgf"),
            [set = shownSet()] { return QByteArray::fromStdString(set->text()); });
    });
    add("saveResultsAction", tr("Save my results for a teacher…"), [this] { saveResults(); });
    menu->addSeparator();
    add("renameSetAction", tr("Rename…"), [this] {
        askForText(window(), tr("Rename"), tr("The title of the set:"), shownSet()->entry.title,
                   SetEntry::longestTitle, [this, entry = shownSet()->entry](const QString& title) {
                       shelf().rename({entry.id, entry.game, title});
                   });
    });
    add("removeSetAction", tr("Remove…"), [this] { askToRemoveSet(); });
}

void ProblemsTab::fill()
{
    if (std::exchange(m_askedFor, game()) != game()) {
        shelf().openOneOf(game());
        showSet();
    }
}

void ProblemsTab::showSet()
{
    if (!isVisible())
        return;
    const auto set = shownSet();
    const bool hasProblems = set && set->count() > 0;
    Choices<SetId> sets;
    for (const SetEntry& entry : shelf().setsOf(game()))
        sets.emplace_back(entry.id, entry.title);
    fillChoices(m_ui->setBox, set ? set->entry.id : 0, sets);
    m_ui->setBox->setEnabled(!sets.empty());
    m_ui->setBox->setPlaceholderText(tr("No set yet"));

    m_ui->problemsView->setVisible(hasProblems);
    m_ui->noProblemsView->setVisible(!hasProblems);
    const bool isWaiting = !set && (!shelf().isLoaded() || !sets.empty());
    const QString empty =
        set ? tr("This set has no problems yet. Add built-in puzzles, or press “Make a problem” in "
                 "any position on Analyse.")
            : tr("Sets of problems appear here: your own, your teacher's, or a collection in SGF, "
                 "OBF or RenLib. You can solve them, print them, and compare results.");
    m_ui->noProblemsLabel->setText(isWaiting ? QString() : empty);
    m_ui->fillSetButton->setText(set ? tr("Add built-in puzzles…") : tr("Make a set…"));
    m_ui->fillSetButton->setVisible(!isWaiting);
    m_ui->setMenuButton->setEnabled(set != nullptr);
    m_ui->addProblemsButton->setEnabled(set != nullptr);
    m_ui->resultsButton->setEnabled(hasProblems);
    m_ui->solveSetButton->setEnabled(hasProblems);
    QStringList counts;
    if (hasProblems)
        counts << tr("%L1 of %L2 solved").arg(shelf().solvedCount()).arg(set->count());
    if (set && set->unreadable > 0)
        counts << tr("%Ln cannot be read", nullptr, set->unreadable);
    m_ui->solvedLabel->setText(counts.join(u" · "));
    showProblems();
}

void ProblemsTab::showProblems()
{
    enum Column : std::uint8_t { Number, Task, Result };
    const auto set = shownSet();
    QTableView* table = m_ui->problemTable;
    const SetId id = set ? set->entry.id : 0;
    int row = std::exchange(m_wantedRow, std::nullopt).value_or(table->currentIndex().row());
    if (set && (std::exchange(m_shownId, id) != id || row < 0))
        row = shelf().nextProblem();

    m_model.show(
        {tr("No."), tr("Problem"), tr("My result")}, set ? set->count() : 0,
        [set, results = shelf().results()](int index, int column) -> TextTableModel::Cell {
            const Problem& problem = set->problems[index];
            const QString task = ProblemMessages::task(problem.goal, problem.position());
            if (column == Number)
                return {QString::number(index + 1), QPalette::Dark};
            if (column == Task)
                return {problem.title.empty()
                            ? task
                            : QString::fromStdString(problem.title) + QStringLiteral(" · ") + task};
            const QString& key = set->keys[index];
            return resultCell(results.contains(key) ? std::optional(results[key]) : std::nullopt);
        });
    for (const Column column : {Number, Result})
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    table->selectRow(std::min(row, m_model.rowCount({}) - 1));
    showSelection();
}

void ProblemsTab::showSelection()
{
    const auto set = shownSet();
    const std::vector<int> rows = selectedRows();
    const bool isOne = set && rows.size() == 1;
    if (isOne) {
        const Position& position = set->problems[rows.front()].position();
        m_ui->problemPicture->setSnapshot(
            {.variant = position.variant(), .board = position.board()});
    }
    m_ui->editProblemButton->setEnabled(isOne);
    m_ui->moveUpButton->setEnabled(isOne && rows.front() > 0);
    m_ui->moveDownButton->setEnabled(isOne && rows.front() + 1 < set->count());
    m_ui->removeProblemButton->setEnabled(set && !rows.empty());
}

void ProblemsTab::askForNewSet()
{
    askForText(window(), tr("New set"), tr("The title of the set:"), {}, SetEntry::longestTitle,
               [this](const QString& title) { shelf().create(game(), title); });
}

void ProblemsTab::askToRemoveSet()
{
    const SetEntry entry = shownSet()->entry;
    askToRemove(this, tr("Problems"),
                tr("Remove “%1” with its %Ln problem(s), for every player? This cannot be undone. "
                   "The results stay.",
                   nullptr, shownSet()->count())
                    .arg(entry.title),
                tr("Remove"), [this, entry] { shelf().remove(entry); });
}

void ProblemsTab::askToRemoveProblems()
{
    std::vector<ProblemPlace> places;
    for (const int row : selectedRows())
        places.push_back(shownSet()->places[row]);
    askToRemove(this, tr("Problems"),
                tr("Remove %Ln problem(s) from this set, for every player? This cannot be undone.",
                   nullptr, static_cast<int>(places.size())),
                tr("Remove"), [this, places] { shelf().removeProblems(places); });
}

void ProblemsTab::saveResults()
{
    const PlayerResults own{context().roster.current(),
                            resultsWithin(*shownSet(), shelf().results())};
    askForText(window(), tr("Save my results"), tr("Your name, as your teacher should see it:"),
               own.player.name, Profile::longestName,
               [this, own, title = shownSet()->entry.title](const QString& name) {
                   PlayerResults sent = own;
                   sent.player.name = name;
                   context().saver.saveOther(
                       tr("Save my results"), name + QStringLiteral(" - ") + title, tr("Results"),
                       QStringLiteral("json"), [sent, title] { return resultsFile(sent, title); });
               });
}

void ProblemsTab::moveBy(int places)
{
    const int row = selectedRows().front();
    // Until the last move has come back, the row is not where it seems.
    if (m_wantedRow)
        return;
    m_wantedRow = row + places;
    shelf().move(shownSet()->places[row], places);
}

void ProblemsTab::solveFrom(int index)
{
    go(DrillRoute{
        {.kind = DrillRequest::Kind::Problems, .game = game(), .size = index, .set = shownSet()}});
}

} // namespace banmen
