#include "ui/home/home_page.h"

#include "play/new_games.h"
#include "study/puzzle_set.h"
#include "study/roster.h"
#include "study/school.h"
#include "text/messages.h"
#include "ui/home/game_card.h"
#include "ui/home/options_dialog.h"
#include "ui/page/preferences.h"
#include "ui/widgets/form.h"
#include "ui_home_page.h"

#include <QGuiApplication>

namespace banmen {

HomePage::HomePage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::HomePage>())
{
    setUpForm(*m_ui, this, [this] {
        showUnfinished();
        showDay();
    });
    for (const GameKind game : allGames)
        addCard(game);
    // Tab goes as the eye does, though the cards are made last.
    QWidget* previous = nullptr;
    for (const QWidget* part :
         std::initializer_list<QWidget*>{m_ui->firstQuestion, m_ui->gameCards, m_ui->todayCard,
                                         m_ui->unfinishedCard, m_ui->dailyCard}) {
        for (QAbstractButton* button : part->findChildren<QAbstractButton*>()) {
            if (previous != nullptr)
                setTabOrder(previous, button);
            previous = button;
        }
    }
    m_ui->todayCard->attach(school(), session());
    m_ui->firstQuestion->hide();
    m_ui->streakLabel->hide();
    m_ui->unfinishedPicture->showCloseUp();
    m_ui->dailyPicture->showCloseUp();
    keepPlace(m_ui->dailyPicture);
    m_ui->dailyPicture->hide();

    connect(m_ui->continueButton, &QPushButton::clicked, this, [this] { go(PlayRoute()); });
    connect(m_ui->solveDailyButton, &QPushButton::clicked, this, [this] {
        go(DrillRoute{{DrillRequest::Kind::OnePuzzle, variant().game}});
    });
    connect(&session(), &Session::gameReplaced, this, &HomePage::showUnfinished);
    connect(&session().ratings(), &Ratings::changed, this, &HomePage::showSetups);
    connect(m_ui->todayCard, &TodayCard::planChanged, this, &HomePage::showDay);
    connect(m_ui->firstQuestion, &FirstQuestion::answered, this, &HomePage::answer);
    // A computer that slept through midnight, or has travelled, has another day.
    connect(qApp, &QGuiApplication::applicationStateChanged, m_ui->todayCard, &TodayCard::refresh);
}

HomePage::~HomePage() = default;

void HomePage::enter(const Route& /*route*/)
{
    showSetups();
    showUnfinished();
    // After the page has been painted.
    QMetaObject::invokeMethod(m_ui->todayCard, &TodayCard::refresh, Qt::QueuedConnection);
    for (GameCard* card : findChildren<GameCard*>()) {
        if (card->game() == variant().game)
            card->focusPlayButton();
    }
}

void HomePage::addCard(GameKind game)
{
    auto* card = new GameCard(game, session().ratings(), m_ui->gameCards);
    m_ui->cardLayout->addWidget(card, 1);
    const auto play = [this, game] { playAsLastTime(session(), game); };
    connect(card, &GameCard::levelChosen, m_ui->todayCard, &TodayCard::refresh);
    connect(card, &GameCard::playRequested, this, play);
    connect(card, &GameCard::optionsRequested, this, [this, game, play] {
        auto* dialog = new OptionsDialog(game, context().roster.present(), window());
        connect(dialog, &QDialog::accepted, this, play);
        connect(dialog, &QDialog::rejected, this, [this] { enter(HomeRoute()); });
        dialog->open();
    });
}

void HomePage::showSetups()
{
    for (GameCard* card : findChildren<GameCard*>())
        card->showSetup();
}

void HomePage::showUnfinished()
{
    const Game* game = session().gameInProgress();
    m_ui->continueButton->setEnabled(game != nullptr);
    if (!game) {
        m_ui->unfinishedPicture->setSnapshot(
            {.variant = variant(), .board = Position(variant()).board()});
        m_ui->unfinishedLabel->setText(tr("A game that you leave unfinished waits here."));
        return;
    }
    const ByColor<Player>& players = game->info().players;
    m_ui->unfinishedPicture->setSnapshot(
        {.variant = game->variant(), .board = game->position().board()});
    m_ui->unfinishedLabel->setText(tr("%1 against %2, move %3")
                                       .arg(Messages::playerName(players, Color::Black),
                                            Messages::playerName(players, Color::White),
                                            QString::number(game->moveNumber(game->cursor()) + 1)));
}

void HomePage::answer(Experience experience)
{
    school().setExperience(experience);
    session().ratings().reload();
    context().preferences.set(Preferences::Switch::CoachMode, experience == Experience::Newcomer);
}

void HomePage::showDay()
{
    const std::optional<DayPlan>& plan = m_ui->todayCard->plan();
    if (!plan)
        return;
    const SchoolRecord& record = school().record();
    const bool isFirstDay = record.deeds.empty() || record.deeds.front().day == school().today();
    // An answer can be put right until the player has begun.
    const bool isAsked = record.experience ? record.deeds.empty() : isFirstDay;
    m_ui->firstQuestion->setVisible(isAsked && !session().library().problem());
    m_ui->firstQuestion->showAnswer(record.experience);
    m_ui->titleLabel->setText(isFirstDay ? tr("Banmen") : tr("Welcome back"));
    showText(m_ui->streakLabel, plan->daysInARow > 1
                                    ? tr("%n day(s) in a row", nullptr, plan->daysInARow)
                                    : QString());
    showPuzzle();
}

void HomePage::showPuzzle()
{
    const GameKind game = variant().game;
    const PuzzleSet& set = PuzzleSet::builtIn(game);
    const std::size_t index = set.ofTheDay(school().today());
    const Position position = set.at(index).game.position();
    m_ui->dailyPicture->setSnapshot({.variant = position.variant(), .board = position.board()});
    m_ui->dailyPicture->show();
    const QString side =
        position.toMove() == Color::Black ? tr("Black to move") : tr("White to move");
    m_ui->dailyLabel->setText(school().attemptAt(game, set.entries()[index].id)
                                  ? tr("Tried. There is another tomorrow.")
                                  : side);
}

} // namespace banmen
