#include "ui/play/status_card.h"

#include "play/autoplay.h"
#include "play/new_games.h"
#include "text/messages.h"
#include "text/opening_names.h"
#include "ui/page/preferences.h"
#include "ui/play/opening_guide.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_status_card.h"

namespace banmen {

StatusCard::StatusCard(Session& session, const Autoplay& autoplay, QWidget* parent)
    : QFrame(parent),
      m_ui(std::make_unique<Ui::StatusCard>()),
      m_session(session),
      m_autoplay(autoplay)
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    GameController& controller = session.controller();
    auto* guide = new OpeningGuide(controller, this);
    m_ui->statusLayout->insertWidget(m_ui->statusLayout->indexOf(m_ui->noticeLabel), guide);

    connect(guide, &OpeningGuide::choiceMade, this, &StatusCard::answered);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, [this, &controller] {
        emit answered();
        controller.setPaused(false);
    });
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, [&session] { playAgain(session); });
    connect(m_ui->suggestionButton, &QPushButton::clicked, this,
            [&session] { playSuggested(session); });
    connect(m_ui->reviewButton, &QPushButton::clicked, this, &StatusCard::reviewRequested);
    connect(&controller, &GameController::statusChanged, this, &StatusCard::refresh);
    connect(&session.ratings(), &Ratings::changed, this, &StatusCard::refresh);
    connect(&autoplay, &Autoplay::runningChanged, this, &StatusCard::refresh);
    refresh();
}

StatusCard::~StatusCard() = default;

void StatusCard::refresh()
{
    const GameController& controller = m_session.controller();
    const Game& game = controller.game();
    const bool isOver = game.outcome().has_value();
    const bool isPaused = controller.live().isPaused();
    // Autoplay pauses the CPU at every other move, which is not worth a flicker.
    const bool isQuiet = isPaused && m_autoplay.isRunning() && !game.justPassed();
    const QString notice = isQuiet ? QString() : Messages::notice(controller.notice());

    showResult();
    showSuggestion();
    m_ui->statusLabel->setText(Messages::status(game));
    showText(m_ui->detailLabel, isOver ? Messages::resultDetail(game) : QString());
    showText(m_ui->gameNoteLabel, note());
    m_ui->noticeLabel->setText(notice);
    setStyleRole(m_ui->noticeLabel, isComplaint(controller.notice()) ? "notice" : "plain");
    // During play the line keeps its room, so that the card does not jump at every message.
    m_ui->noticeLabel->setVisible(!isOver || !notice.isEmpty());
    m_ui->hintIdeaButton->showIdea(game.variant().game, hintedIdea(controller.notice()));
    m_ui->resumeButton->setVisible(isPaused && !m_autoplay.isRunning());
    m_ui->nextStepsRow->setVisible(isOver);
    m_ui->reviewButton->setEnabled(game.tree().size() > 0);
}

void StatusCard::showResult()
{
    const Game& game = m_session.controller().game();
    const auto outcome = game.outcome();
    const auto person = game.info().lonePerson();
    const bool isLost = person && outcome == winFor(opponent(*person));
    const bool isWon = outcome && outcome != Outcome::Draw && !isLost;
    const char* role = isLost ? "setback" : "panel";
    setStyleRole(this, isWon ? "banner" : role);

    const QString verdict = isLost ? tr("You lost this one") : tr("You won!");
    showText(m_ui->resultLabel, person && (isWon || isLost) ? verdict : QString());
    setStyleRole(m_ui->statusLabel, m_ui->resultLabel->text().isEmpty() ? "status" : "heading");
}

void StatusCard::showSuggestion()
{
    const Game& game = m_session.controller().game();
    const std::optional<Rung> played = game.outcome() ? rungOf(game) : std::nullopt;
    const Rung next = m_session.ratings().ladder(game.variant().game).suggestion();
    const bool differs = played && played != next;
    const bool isFollowed = differs && m_session.isMatched();
    m_ui->playAgainButton->setText(isFollowed ? tr("Play %1").arg(Messages::name(next.level))
                                              : tr("Play again"));
    m_ui->playAgainButton->setToolTip(isFollowed ? Messages::name(next) : QString());
    m_ui->suggestionButton->setText(tr("Try %1").arg(Messages::name(next)));
    m_ui->suggestionButton->setVisible(differs && !isFollowed);
    const bool hasWon = played && game.outcome() == winFor(*game.info().lonePerson());
    const QString name = next.corners > 0 ? Messages::name(next) : Messages::title(next.level);
    const QString offer = hasWon ? tr("Next: %1") : tr("Next, an easier game: %1");
    showText(m_ui->ladderLabel, isFollowed ? offer.arg(name) : QString());
}

QString StatusCard::note() const
{
    const Game& game = m_session.controller().game();
    const GameKind kind = game.variant().game;
    QStringList notes;
    if (Preferences::isOn(Preferences::Switch::OpeningName))
        notes << openingName(game);
    if (const QString score = Messages::tournamentScore(game.position()); !score.isEmpty())
        notes << tr("Tournament score: %1").arg(score);
    if (game.info().assisted && game.outcome())
        notes << Messages::assisted();
    const Ratings& ratings = m_session.ratings();
    if (const auto change =
            game.outcome() ? ratings.changeBy(kind, m_session.currentId()) : std::nullopt)
        notes << tr("Your rating: %1 (%2)")
                     .arg(qRound(ratings.current(kind).value()))
                     .arg(QString::asprintf("%+d", qRound(*change)));
    notes.removeAll(QString());
    return notes.join(QStringLiteral(" · "));
}

} // namespace banmen
