#include "play/game_controller.h"

#include "formats/plain/move_entry.h"
#include "play/undo_history.h"

#include <utility>

namespace banmen {
GameController::GameController(QObject* parent) : QObject(parent)
{
    for (const Activity* activity : std::array<Activity*, 2>{&m_live, &m_replay}) {
        connect(activity, &Activity::changed, this, &GameController::showChange);
        connect(activity, &Activity::noticed, this, &GameController::setNotice);
    }
    connect(&m_live, &LivePlay::thoughtDeepened, this, [this](int depth) {
        if (std::holds_alternative<std::monostate>(m_notice)
            || std::holds_alternative<LongThought>(m_notice))
            setNotice(LongThought{depth});
    });
    connect(&m_replay, &ReplayEditor::tried, this, &GameController::helpTaken);
    connect(&m_coach, &CoachMode::changed, this, [this] {
        if (m_coach.objection())
            noteHelp();
        emit positionChanged(snapshot());
    });
    connect(&m_hints, &Hints::given, this, [this](const Notice& hint) {
        emit positionChanged(snapshot());
        setNotice(hint);
    });
}

BoardSnapshot GameController::snapshot() const
{
    BoardSnapshot snapshot = snapshotOf(m_game, acceptsMoves());
    snapshot.hint = m_hints.square();
    if (const auto& objection = m_coach.objection(); objection && objection->verdict.reason)
        snapshot.flagged = objection->verdict.reason->squares;
    if (const auto step = openingStep()) {
        snapshot.range = step->range;
        snapshot.offers = step->offers;
        if (acceptsMoves())
            snapshot.playable = step->allowedSquares(m_game.position());
    }
    return snapshot;
}

Notice GameController::notice() const
{
    if (!std::holds_alternative<std::monostate>(m_notice))
        return m_notice;
    if (m_game.justPassed() && !m_game.outcome())
        return passRemark(m_game.variant());
    return m_activity->standingNotice();
}

void GameController::setGame(Game game, Mode mode)
{
    m_live.close(mode == Mode::PausedPlay);
    m_coach.drop();
    m_game = std::move(game);
    for (const Color color : bothColors) {
        if (Player& player = m_game.info().players[color]; !player.canPlay(m_game.variant().game))
            player.kind = Level();
    }
    m_activity = mode != Mode::Replay ? static_cast<Activity*>(&m_live) : &m_replay;
    emit gameReplaced();
    m_activity->open();
}

void GameController::setNotice(Notice notice)
{
    m_notice = std::move(notice);
    emit statusChanged();
}

void GameController::play(Move move)
{
    const Position before = m_game.position();
    const bool isWatched = m_coach.isOn() && !isReplaying() && m_game.info().lonePerson()
                           && acceptsMoves() && !m_live.hasEnded() && !openingStep()
                           && !before.check(move);
    if (isWatched) {
        m_coach.drop();
        m_watched = m_game.cursor();
    }
    if (const auto refusal = m_activity->play(move))
        setNotice(*refusal);
    else if (isWatched)
        m_coach.watch(before, move.square());
}

void GameController::playEntry(const QString& entry)
{
    if (const auto move = parseMoveEntry(m_game.variant(), entry))
        play(*move);
    else if (!isReplaying() || m_replay.playMoves(entry) == ReplayEditor::Entry::NoMoves)
        setNotice(Refusal::OffBoard);
}

void GameController::undo()
{
    if (canUndo())
        m_activity->undo();
    else
        setNotice(Remark::NothingToUndo);
}

void GameController::redo()
{
    if (canRedo())
        m_activity->redo();
    else
        setNotice(Remark::NothingToRedo);
}

void GameController::hint()
{
    if (const auto refusal = m_activity->refusalToMove()) {
        setNotice(*refusal);
        return;
    }
    noteHelp();
    m_hints.ask(m_game.position(), openingStep());
}

void GameController::noteHelp()
{
    m_activity->noteHelp();
    emit helpTaken();
}

void GameController::goTo(NodeId node)
{
    if (node != m_game.cursor())
        m_activity->goTo(node);
}

void GameController::goToStart()
{
    goTo(NodeId::Root);
}

void GameController::goToPrevious()
{
    goTo(m_game.previous().value_or(m_game.cursor()));
}

void GameController::goToNext()
{
    goTo(m_game.tree().firstChild(m_game.cursor()).value_or(m_game.cursor()));
}

void GameController::goToEnd()
{
    goTo(m_game.tree().lineEnd(m_game.cursor()));
}

void GameController::goToBranch(int direction)
{
    if (const auto other = isReplaying() ? m_replay.neighbour(direction) : std::nullopt)
        goTo(*other);
}

void GameController::showChange()
{
    m_hints.clear();
    // An objection stands only while Undo would take its move back.
    if (m_coach.isOn() && (m_game.hasNext() || UndoHistory::turnToUndo(m_game) != m_watched))
        m_coach.drop();
    m_notice = {};
    emit gameChanged();
    emit positionChanged(snapshot());
    emit statusChanged();
}

} // namespace banmen
