#include "ui/home/today_card.h"

#include "library/player_settings.h"
#include "play/new_games.h"
#include "study/school.h"
#include "text/messages.h"
#include "ui/page/route_request.h"
#include "ui/widgets/form.h"
#include "ui_today_card.h"

namespace banmen {

namespace {

GameKind gameAfter(GameKind game)
{
    return allGames.at((static_cast<std::size_t>(game) + 1) % allGames.size());
}

} // namespace

TodayCard::TodayCard(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::TodayCard>())
{
    setUpForm(*m_ui, this, [this] { showPlan(); });
    const QList<StepRow*> rows = findChildren<StepRow*>();
    for (int index = 0; index < rows.size(); ++index)
        connect(rows[index], &StepRow::begun, this,
                [this, index] { begin(m_plan->steps.at(index)); });
    connect(m_ui->otherGameButton, &QPushButton::clicked, this, [this] {
        PlayerSettings settings;
        GameSetup::saveLastGame(settings, gameAfter(m_plan->game));
        refresh();
    });
    showPlan();
}

TodayCard::~TodayCard() = default;

void TodayCard::attach(School& school, Session& session)
{
    m_school = &school;
    m_session = &session;
    connect(&school, &School::changed, this, &TodayCard::refresh);
    connect(&school.reviews(), &ReviewQueue::changed, this, &TodayCard::refresh);
    connect(&session.library(), &Library::problemChanged, this, &TodayCard::refresh);
    connect(&session.ratings(), &Ratings::changed, this, &TodayCard::showPlan);
}

void TodayCard::refresh()
{
    if (!isVisible())
        return;
    m_school->askToday(GameSetup::lastGame(PlayerSettings()), this, [this](const DayPlan& plan) {
        m_plan = plan;
        showPlan();
        emit planChanged();
    });
}

void TodayCard::showPlan()
{
    const QList<StepRow*> rows = findChildren<StepRow*>();
    for (int index = 0; index < rows.size(); ++index)
        rows[index]->setVisible(m_plan && index < std::ssize(m_plan->steps));
    m_ui->otherGameButton->setVisible(m_plan.has_value());
    m_ui->dayProgress->setMaximum(m_plan ? static_cast<int>(m_plan->steps.size()) : 1);
    m_ui->dayProgress->setValue(m_plan ? m_plan->stepsDone() : 0);
    if (!m_plan)
        return;

    const GameKind game = m_plan->game;
    const GameSetup setup = GameSetup::load(PlayerSettings(), game);
    const Rung opponent = setup.matchMe ? setup.matched : Rung{setup.level};
    const auto next =
        std::ranges::find(m_plan->steps, false, &PlanStep::isDone) - m_plan->steps.begin();
    for (int index = 0; index < std::ssize(m_plan->steps); ++index) {
        const PlanStep& step = m_plan->steps[index];
        rows[index]->showStep(step,
                              PlanWords::of(step, opponent, m_session->ratings().ladder(game)),
                              game, index == next);
    }
    const int minutes = m_plan->minutesLeft();
    m_ui->minutesLabel->setText(
        Messages::name(game) + QStringLiteral(" · ")
        + (minutes == 0 ? tr("all done") : tr("about %n minute(s)", nullptr, minutes)));
    m_ui->otherGameButton->setText(tr("Switch to %1").arg(Messages::name(gameAfter(game))));
}

void TodayCard::begin(const PlanStep& step)
{
    const Game* unfinished = m_session->gameInProgress();
    if (step.drill)
        RouteRequest::post(*this, DrillRoute{*step.drill});
    else if (step.toReview)
        RouteRequest::post(*this,
                           AnalyseRoute{GameInHistory{*step.toReview}, AnalyseRoute::Tool::Review});
    else if (unfinished != nullptr && unfinished->variant().game == m_plan->game
             && unfinished->info().lonePerson() && unfinished->tree().size() > 0)
        RouteRequest::post(*this, PlayRoute());
    else
        playAgainstCpu(*m_session, m_plan->game);
}

} // namespace banmen
