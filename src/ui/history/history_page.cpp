#include "ui/history/history_page.h"

#include "play/new_games.h"
#include "study/roster.h"
#include "text/messages.h"
#include "ui/history/stored_games_model.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/game_saver.h"
#include "ui/parts/rating_graph.h"
#include "ui/parts/selection_words.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui/widgets/plain_table.h"
#include "ui_history_page.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace banmen {
namespace {

// The filters' boxes hold the filter's values, or one of these.
constexpr int any = -1;
constexpr int unfinished = -2;
constexpr int withCollections = -3;

template <typename Value>
int codeOf(const std::optional<Value>& value, int absent = any)
{
    return value ? static_cast<int>(*value) : absent;
}

template <typename Value>
std::optional<Value> chosenIfAny(const QComboBox* box)
{
    return chosen<int>(box) < 0 ? std::nullopt : std::optional(chosen<Value>(box));
}

} // namespace

HistoryPage::HistoryPage(const PageContext& context)
    : Page(context),
      m_ui(std::make_unique<Ui::HistoryPage>()),
      m_model(new StoredGamesModel(session().library(), this))
{
    setUpForm(*m_ui, this, [this] {
        showFilter();
        reload();
    });
    m_ui->storedGames->setGames(m_model);
    setUpPlainTable(*m_ui->colorTable, 28);
    for (const GameKind game : allGames)
        m_ui->ratingLayout->insertWidget(
            m_ui->ratingLayout->indexOf(m_ui->ratingLabel),
            new RatingGraph(session().ratings(), game, m_ui->ratingTab), 1);

    connectFilter();
    connectButtons();
    connect(&context.roster, &Roster::changed, this, &HistoryPage::showFilter);
    connect(m_ui->historyTabs, &QTabWidget::currentChanged, this, &HistoryPage::reload);
    connect(&session().library(), &Library::gamesChanged, this, &HistoryPage::reload);
    connect(&session().library(), &Library::removed, this, [this](const std::vector<GameId>& ids) {
        m_deletions.push_back(ids);
        this->context().messenger.tell([count = static_cast<int>(ids.size())] {
            return tr("Deleted %Ln game(s)", nullptr, count);
        });
        showButtons();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &HistoryPage::showList);
    connect(m_ui->storedGames->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryPage::showButtons);
    m_ui->noGamesView->hide();
    showFilter();
    showButtons();
}

HistoryPage::~HistoryPage() = default;

void HistoryPage::enter(const Route& route)
{
    const auto& [filter, selected] = std::get<HistoryRoute>(route);
    if (filter && selected == 0)
        m_ui->historyTabs->setCurrentWidget(m_ui->gamesTab);
    if (filter)
        m_currentId = selected;
    setFilter(filter.value_or(m_filter));
    if (m_ui->historyTabs->currentWidget() == m_ui->gamesTab)
        m_ui->storedGames->setFocus();
    else
        m_ui->historyTabs->setFocus();
}

void HistoryPage::connectFilter()
{
    for (const auto* box : {m_ui->gameFilter, m_ui->sourceFilter, m_ui->resultFilter})
        connect(box, &QComboBox::activated, this, &HistoryPage::readFilter);
    connect(m_ui->searchBox, &QLineEdit::textChanged, this, [this](const QString& words) {
        if (words != m_filter.words)
            readFilter();
    });
    connect(m_ui->positionButton, &QPushButton::clicked, this, [this] {
        m_filter.position.reset();
        m_filter.picked.reset();
        setFilter(m_filter);
    });
    for (const QPushButton* button : {m_ui->clearFilterButton, m_ui->showAllButton})
        connect(button, &QPushButton::clicked, this,
                [this] { setFilter({.sortKey = m_filter.sortKey, .ascends = m_filter.ascends}); });

    QHeaderView* header = m_ui->storedGames->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sectionClicked, this,
            [this](int column) { sortBy(static_cast<SortKey>(column)); });
    m_ui->sortButton->setMenu(new QMenu(m_ui->sortButton));
    connect(m_ui->sortButton->menu(), &QMenu::aboutToShow, this,
            [this, menu = m_ui->sortButton->menu()] {
                menu->clear();
                for (int column = 0; column < GameListModel::ColumnCount; ++column)
                    menu->addAction(
                        m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
                        this, [this, column] { sortBy(static_cast<SortKey>(column)); });
            });
}

void HistoryPage::connectButtons()
{
    const auto on = [this](const QPushButton* button, const auto& response) {
        connect(button, &QPushButton::clicked, this, response);
    };
    connect(m_ui->storedGames, &QTableView::doubleClicked, this, [this] { openCurrent({}); });
    on(m_ui->replayButton, [this] { openCurrent({}); });
    on(m_ui->reviewStoredButton, [this] { openCurrent(AnalyseRoute::Tool::Review); });
    on(m_ui->exportButton,
       [this] { context().saver.exportStored(session().library(), selectedIds()); });
    on(m_ui->deleteButton, [this] { deleteSelected(); });
    on(m_ui->undoDeleteButton, [this] { undoDelete(); });
    on(m_ui->importButton, [this] { context().opener.chooseToImport(); });
    on(m_ui->firstGameButton, [this] { playAsLastTime(session(), variant().game); });
    keepPlace(m_ui->undoDeleteButton);
}

void HistoryPage::setFilter(const GameFilter& filter)
{
    m_filter = filter;
    showFilter();
    reload();
}

/// Once more by the same key turns the order round.
void HistoryPage::sortBy(SortKey key)
{
    m_filter.ascends = key == m_filter.sortKey ? !m_filter.ascends : key != SortKey::Date;
    m_filter.sortKey = key;
    m_currentId = 0;
    setFilter(m_filter);
}

void HistoryPage::keyPressEvent(QKeyEvent* event)
{
    const bool onGames = m_ui->gamesTab->isVisible();
    if (onGames && event->matches(QKeySequence::Undo))
        undoDelete();
    else if (onGames && event->matches(QKeySequence::Delete))
        deleteSelected();
    else if (onGames && event->matches(QKeySequence::Find))
        m_ui->searchBox->setFocus();
    else if (m_ui->storedGames->hasFocus()
             && event->matches(QKeySequence::InsertParagraphSeparator))
        openCurrent({});
    else
        event->ignore();
}

void HistoryPage::showFilter()
{
    Choices<int> games{{any, tr("Both games")}};
    for (const GameKind game : allGames)
        games.emplace_back(static_cast<int>(game), Messages::name(game));
    fillChoices(m_ui->gameFilter, codeOf(m_filter.game), games);

    Choices<int> sources{{any, tr("All sources")}, {0, tr("Played here")}, {1, tr("Imported")}};
    if (context().roster.all().size() > 1)
        sources.emplace_back(withCollections, tr("Everyone's imports"));
    fillChoices(m_ui->sourceFilter,
                m_filter.hasCollections ? withCollections : codeOf(m_filter.imported), sources);

    Choices<int> results{{any, tr("Any result")}};
    for (const Outcome outcome : allOutcomes)
        results.emplace_back(static_cast<int>(outcome), Messages::result(outcome));
    results.emplace_back(unfinished, Messages::result(std::nullopt));
    fillChoices(m_ui->resultFilter, m_filter.outcome ? codeOf(*m_filter.outcome, unfinished) : any,
                results);

    if (m_ui->searchBox->text() != m_filter.words)
        m_ui->searchBox->setText(m_filter.words);
    m_ui->clearFilterButton->setVisible(!m_filter.letsAllThrough());
    m_ui->storedGames->horizontalHeader()->setSortIndicator(static_cast<int>(m_filter.sortKey),
                                                            m_filter.ascends ? Qt::AscendingOrder
                                                                             : Qt::DescendingOrder);
    m_ui->positionButton->setVisible(m_filter.position || m_filter.picked);
    const auto selection = m_filter.position ? m_filter.position->selection : std::nullopt;
    constexpr int selectionRoom = 240;
    m_ui->positionButton->setText(selection.value_or(GameSelection()) == GameSelection()
                                      ? tr("From this position")
                                      : tr("From this position: %1")
                                            .arg(fontMetrics()
                                                     .elidedText(SelectionWords::of(*selection),
                                                                 Qt::ElideRight, selectionRoom)
                                                     .replace(u'&', QStringLiteral("&&"))));
    if (m_filter.picked)
        m_ui->positionButton->setText(m_filter.picked->title);
}

void HistoryPage::readFilter()
{
    m_filter.game = chosenIfAny<GameKind>(m_ui->gameFilter);
    m_filter.hasCollections = chosen<int>(m_ui->sourceFilter) == withCollections;
    m_filter.imported = m_filter.hasCollections ? true : chosenIfAny<bool>(m_ui->sourceFilter);
    m_filter.outcome.reset();
    if (chosen<int>(m_ui->resultFilter) != any)
        m_filter.outcome.emplace(chosenIfAny<Outcome>(m_ui->resultFilter));
    m_filter.words = m_ui->searchBox->text();
    setFilter(m_filter);
}

void HistoryPage::reload()
{
    if (!isVisible())
        return;
    if (m_ui->historyTabs->currentWidget() == m_ui->gamesTab) {
        m_model->search(m_filter);
        return;
    }
    session().library().ask(tallies, this, [this](const std::vector<Tally>& all) {
        m_ui->tallyTable->showTallies(all);
    });
    session().library().ask(colorTallies, this, [this](std::map<GameKind, ColorTally> all) {
        QList<QStringList> rows;
        for (const GameKind game : allGames) {
            const auto& [wins, draws] = all[game];
            rows << QStringList{Messages::name(game), QString::number(wins[Color::Black]),
                                QString::number(wins[Color::White]), QString::number(draws)};
        }
        fillPlainTable(*m_ui->colorTable,
                       {tr("Game"), tr("Black's wins"), tr("White's wins"), tr("Draws")}, rows);
    });
}

void HistoryPage::showList()
{
    const bool isEmpty = m_model->rowCount({}) == 0;
    m_ui->storedGames->setVisible(!isEmpty);
    m_ui->noGamesView->setVisible(isEmpty);
    m_ui->noGamesLabel->setText(m_filter.letsAllThrough()
                                    ? tr("The games that you play or import will be listed here.")
                                    : tr("No game matches the search and the filters."));
    m_ui->firstGameButton->setVisible(m_filter.letsAllThrough());
    m_ui->showAllButton->setVisible(!m_filter.letsAllThrough());
    m_ui->storedGames->selectRow(m_model->rowOf(m_currentId).value_or(0));
    showButtons();
}

void HistoryPage::showButtons()
{
    const auto rows = m_ui->storedGames->selectedRows();
    if (!rows.empty())
        m_currentId = m_model->idAt(rows.front());
    const QString count = tr("%Ln game(s)", nullptr, m_model->rowCount({}));
    m_ui->countLabel->setText(rows.size() > 1 ? tr("%1, %L2 selected").arg(count).arg(rows.size())
                                              : count);
    m_ui->replayButton->setEnabled(rows.size() == 1);
    m_ui->reviewStoredButton->setEnabled(rows.size() == 1);
    m_ui->exportButton->setEnabled(!rows.empty());
    m_ui->deleteButton->setEnabled(!rows.empty());
    m_ui->undoDeleteButton->setVisible(!m_deletions.empty());
}

void HistoryPage::openCurrent(std::optional<AnalyseRoute::Tool> tool)
{
    if (m_ui->replayButton->isEnabled())
        go(AnalyseRoute{GameInHistory{m_currentId, m_filter.position
                                                       ? std::optional(m_filter.position->position)
                                                       : std::nullopt},
                        tool});
}

std::vector<GameId> HistoryPage::selectedIds() const
{
    const auto rows = m_ui->storedGames->selectedRows();
    std::vector<GameId> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), [this](int row) { return m_model->idAt(row); });
    return ids;
}

void HistoryPage::deleteSelected()
{
    const auto rows = m_ui->storedGames->selectedRows();
    if (rows.empty())
        return;
    session().remove(selectedIds());
    // The selection moves on to the game that will take their place.
    m_ui->storedGames->clearSelection();
    m_currentId = m_model->idAt(
        rows.back() + 1 < m_model->rowCount({}) ? rows.back() + 1 : std::max(0, rows.front() - 1));
}

void HistoryPage::undoDelete()
{
    if (m_deletions.empty())
        return;
    session().library().restore(m_deletions.back());
    const GameId restored = m_deletions.back().front();
    m_deletions.pop_back();
    showButtons();
    m_currentId = restored;
}

} // namespace banmen
