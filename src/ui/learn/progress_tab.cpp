#include "ui/learn/progress_tab.h"

#include "play/session.h"
#include "study/school.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/learn/names_dialog.h"
#include "ui/learn/puzzles_tab.h"
#include "ui/parts/rating_graph.h"
#include "ui/widgets/form.h"
#include "ui_progress_tab.h"

#include <algorithm>
#include <cmath>

namespace banmen {

namespace {

QString tallyOf(const Progress::Results& results)
{
    return QStringLiteral("%1–%2–%3").arg(results.wins).arg(results.draws).arg(results.losses);
}

QString titleOf(const Progress::OpeningResults& opening)
{
    const QString name = opening.name.isEmpty() ? ProgressTab::tr("Other openings") : opening.name;
    return ProgressTab::tr("%1: %2", "colour and opening").arg(Messages::name(opening.color), name);
}

/// A click or Enter, and only once where the style makes a click an activation.
template <typename Response>
void onRowChosen(RowTable* table, Response response)
{
    table->setCursor(Qt::PointingHandCursor);
    const auto respond = [table, response](int row) {
        if (table->isVisible())
            response(row);
    };
    QObject::connect(table, &QTableWidget::cellClicked, table, respond);
    QObject::connect(table, &QTableWidget::cellActivated, table, respond);
}

} // namespace

ProgressTab::ProgressTab(QWidget* parent)
    : SchoolTab(parent), m_ui(std::make_unique<Ui::ProgressTab>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->lessonsTile);
    onRowChosen(m_ui->ideaTable, [this](int row) { retry(m_progress.costs.at(row).positions); });
    onRowChosen(m_ui->phaseTable, [this](int row) { retry(m_progress.phases.at(row).mistakes); });
    onRowChosen(m_ui->openingTable, [this](int row) {
        listGames(titleOf(m_progress.openings.at(row)), m_progress.openings.at(row).results);
    });
    for (const TrendGraph* graph : {m_ui->gameRatingGraph, m_ui->accuracyGraph})
        connect(graph, &TrendGraph::pointChosen, this, [this](const DatedValue& point) {
            go(AnalyseRoute{GameInHistory{point.game}, AnalyseRoute::Tool::Review});
        });
    connect(
        m_ui->puzzleRatingGraph, &TrendGraph::pointChosen, this,
        [this](const DatedValue& point) { begin(DrillRequest::Kind::OnePuzzle, point.puzzle); });
    connect(m_ui->lessonsTile, &QPushButton::clicked, this, [this] {
        go(LearnRoute{game(), LearnRoute::Tab::Course});
    });
    connect(m_ui->puzzlesTile, &QPushButton::clicked, this, [this] {
        go(LearnRoute{game(), LearnRoute::Tab::Puzzles});
    });
    connect(m_ui->gamesTile, &QPushButton::clicked, this,
            [this] { listGames(tr("My games"), m_progress.results); });
    connect(m_ui->levelsTile, &QPushButton::clicked, this, [this] { go(HomeRoute()); });
    connect(m_ui->ownNamesButton, &QPushButton::clicked, this,
            [this] { NamesDialog::ask(session().library(), school(), window()); });
    connect(m_ui->reviewRestButton, &QPushButton::clicked, this, [this] {
        if (school().reviews().remaining() > 0)
            school().reviews().stop();
        else
            school().reviews().start(m_progress.unreviewed);
    });
}

ProgressTab::~ProgressTab() = default;

void ProgressTab::fill()
{
    m_ui->gameRatingGraph->showTrend(RatingGraph::trendOf(session().ratings(), game()));
    m_ui->puzzleRatingGraph->showTrend(PuzzlesTab::ratingTrendOf(school(), game()));
    school().askProgress(game(), this, [this](const Progress& progress) {
        m_progress = progress;
        showTiles();
        showAccuracy();
        showTables();
        showStatus();
    });
}

void ProgressTab::showAccuracy()
{
    const std::vector<DatedValue>& points = m_progress.accuracy;
    Trend trend{.title = tr("Accuracy: no reviewed game yet"),
                .points = points,
                .unit = QStringLiteral("%"),
                .bottom = 40,
                .top = 100};
    if (!points.empty()) {
        const auto latest = std::span(points).last(std::min<std::size_t>(points.size(), 10));
        double sum = 0;
        for (const DatedValue& point : latest)
            sum += point.value;
        const int count = static_cast<int>(latest.size());
        trend.title = tr("Accuracy: %1 in the last %n game(s)", nullptr, count)
                          .arg(CoachMessages::percent(sum / count / 100));
        trend.bottom = std::min(
            60.0, 20 * std::floor(std::ranges::min(points, {}, &DatedValue::value).value / 20));
    }
    for (int percent = 0; percent <= 100; percent += 20)
        trend.guides.push_back(
            {static_cast<double>(percent), CoachMessages::percent(percent / 100.0)});
    m_ui->accuracyGraph->showTrend(trend);
}

void ProgressTab::showTables()
{
    QList<QStringList> ideas;
    const std::array changes{QString(), tr("Shrinking"), tr("Growing")};
    for (const auto& [idea, cost, positions, change] : m_progress.costs)
        ideas << QStringList{
            CoachMessages::name(*idea), QString::number(positions.size()),
            (CoachMessages::percent(cost) + u' ' + changes.at(static_cast<std::size_t>(change)))
                .trimmed()};
    m_ui->ideaTable->showRows({tr("Costliest ideas"), tr("Times"), tr("Cost")}, ideas);
    m_ui->ideaTable->horizontalHeaderItem(2)->setToolTip(
        tr("The winning chances that it loses in an average game"));

    QList<QStringList> openings;
    for (const Progress::OpeningResults& opening : m_progress.openings)
        openings << QStringList{titleOf(opening), tallyOf(opening.results)};
    m_ui->openingTable->showRows({tr("Opening"), tr("W–D–L")}, openings);
    m_ui->openingTable->horizontalHeaderItem(1)->setToolTip(tr("Wins, draws and losses"));

    QList<QStringList> phases;
    for (const Phase phase : allPhases) {
        const auto accuracy = m_progress.phases[static_cast<std::size_t>(phase)].accuracy;
        phases << QStringList{CoachMessages::name(phase),
                              accuracy ? CoachMessages::percent(*accuracy / 100)
                                       : QStringLiteral("–")};
    }
    m_ui->phaseTable->showRows({tr("Phase"), tr("Accuracy")}, phases);

    // A row stands out only where the keyboard is.
    for (RowTable* table : {m_ui->ideaTable, m_ui->openingTable, m_ui->phaseTable}) {
        if (!table->hasFocus())
            table->clearSelection();
    }
}

void ProgressTab::showStatus()
{
    const int waiting = school().reviews().remaining();
    const int unreviewed = static_cast<int>(m_progress.unreviewed.size());
    QString status = m_progress.tells()
                         ? tr("Ideas and phases are from your last %n reviewed game(s).", nullptr,
                              std::min(m_progress.reviewed, Progress::recentGames))
                         : tr("Too few games to tell: it takes %1 reviewed games, and you have %2.")
                               .arg(Progress::fewestGames)
                               .arg(m_progress.reviewed);
    if (m_progress.tells() && m_progress.reviewed < Progress::fewestForChange)
        status = CoachMessages::joined(
            status, tr("After %1, it shows which are shrinking.").arg(Progress::fewestForChange));
    if (waiting > 0)
        status = CoachMessages::joined(status, tr("Reviewing: %n to go.", nullptr, waiting));
    m_ui->progressLabel->setText(status);
    m_ui->reviewRestButton->setText(
        waiting > 0 ? tr("Stop reviewing") : tr("Review %n more game(s)", nullptr, unreviewed));
    m_ui->reviewRestButton->setVisible(waiting > 0 || unreviewed > 0);
}

void ProgressTab::showTiles()
{
    const SchoolRecord& record = school().record();
    const auto [complete, all] = lessonsCompleteIn(record, game());
    m_ui->lessonsLabel->setText(tr("%1 of %2 complete").arg(complete).arg(all));
    const auto tried = std::ranges::count(record.attempts, game(), &PuzzleAttempt::game);
    const auto solved = std::ranges::count_if(record.attempts, [&](const PuzzleAttempt& attempt) {
        return attempt.game == game() && attempt.isSolved;
    });
    m_ui->puzzlesLabel->setText(tried == 0 ? tr("None yet")
                                           : tr("%1 of %2 solved").arg(solved).arg(tried));
    const Progress::Results& results = m_progress.results;
    m_ui->gamesLabel->setText(results.games.empty()
                                  ? tr("None yet")
                                  : tr("%1 of %2 won").arg(results.wins).arg(results.games.size()));
    m_ui->levelsLabel->setText(tr("None yet"));
    for (const Level level : Level::allFor(game())) {
        if (session().ratings().hasBeaten(game(), level))
            m_ui->levelsLabel->setText(Messages::name(level));
    }
    for (CardButton* tile :
         {m_ui->lessonsTile, m_ui->puzzlesTile, m_ui->gamesTile, m_ui->levelsTile}) {
        const QList<QLabel*> labels = tile->findChildren<QLabel*>();
        tile->setAccessibleName(labels.front()->text() + u'\n' + labels.back()->text());
    }
}

void ProgressTab::retry(const std::vector<Exercise>& positions)
{
    constexpr int most = 10;
    if (!positions.empty())
        go(DrillRoute{{.kind = DrillRequest::Kind::Retry,
                       .game = game(),
                       .size = most,
                       .exercises = positions}});
}

void ProgressTab::listGames(const QString& title, const Progress::Results& results)
{
    go(HistoryRoute{GameFilter{.picked = PickedGames{title, results.games}}});
}

} // namespace banmen
