#include "play/game_controller.h"

#include "formats/move_entry.h"

namespace banmen {
namespace {

constexpr Seconds hintTime{0.4};
/// More threads gain little, and would take the whole machine.
constexpr int mostSearchThreads = 8;

/// A game that goes on after that, because the loss was taken back, does so without clocks.
bool isTimeUp(const Game& game)
{
    const auto& clock = game.info().clock;
    return clock && (clock->hasRunOut(Color::Black) || clock->hasRunOut(Color::White));
}

} // namespace

GameController::GameController(QObject* parent) : QObject(parent)
{
    m_paceTimer.setSingleShot(true);
    m_paceTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_paceTimer, &QTimer::timeout, this, &GameController::playCpuMoveWhenDue);
    connect(&m_turnTimer, &TurnTimer::ticked, this, &GameController::clockTicked);
    connect(&m_turnTimer, &TurnTimer::ranOut, this, &GameController::settle);
    connect(&m_worker, &CpuWorker::decided, this, &GameController::onDecided);
    connect(&m_worker, &CpuWorker::progressed, this, [this](const SearchResult& soFar) {
        const bool lineIsFree = std::holds_alternative<std::monostate>(m_notice)
                                || std::holds_alternative<LongThought>(m_notice);
        if (isThinking() && !m_paceTimer.isActive() && lineIsFree)
            setNotice(LongThought{soFar.iteration.depth});
    });
}

BoardSnapshot GameController::snapshot() const
{
    BoardSnapshot snapshot = snapshotOf(m_game, acceptsMoves());
    snapshot.hint = m_hint;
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
    if (m_game.justPassed() && m_game.start().traits().fewLegalMoves && !m_game.outcome())
        return Remark::Passed;
    if (isPaused())
        return isTimed() ? Remark::ClocksPaused : Remark::Paused;
    if (lastChoice() == Choice::Keep)
        return Remark::ColorsKept;
    return lastChoice() == Choice::Swap ? Notice(Remark::ColorsSwapped) : Notice();
}

std::optional<OpeningStep> GameController::openingStep() const
{
    return isReplaying() ? std::nullopt : m_game.openingStep();
}

std::optional<GameClock> GameController::clock() const
{
    if (isTimeUp(m_game) && !m_game.info().declared)
        return std::nullopt;
    const auto running = m_turnTimer.reading();
    return running ? running : m_game.info().clock;
}

bool GameController::acceptsMoves() const
{
    return !refusalToMove();
}

std::optional<Color> GameController::resigner() const
{
    if (m_game.outcome() || isReplaying())
        return std::nullopt;
    return m_game.playerToMove().isPerson() ? m_game.actor() : m_game.info().lonePerson();
}

void GameController::setGame(Game game, Mode mode)
{
    m_turnTimer.stop();
    m_game = std::move(game);
    m_mode = mode;
    m_seed = m_seeds();
    for (const Color color : bothColors) {
        if (auto& cpu = m_game.info().players[color].cpu;
            cpu && !cpu->canPlay(m_game.variant().game))
            cpu = Level();
    }
    m_history = UndoHistory(isReplaying());
    m_paused = m_game.hasNext();
    emit gameReplaced();
    settle();
}

void GameController::setPlayer(Color color, std::optional<Level> cpu)
{
    Player& player = m_game.info().players[color];
    if (isReplaying() || player.cpu == cpu || (cpu && !cpu->canPlay(m_game.variant().game)))
        return;
    // Even after the end, since the record would credit the result to another player.
    if (m_game.tree().size() > 0)
        markAssisted();
    player = {.cpu = cpu};
    m_paused = m_paused && color != m_game.actor();
    settle();
}

void GameController::setPaused(bool paused)
{
    m_paused = paused;
    settle();
}

void GameController::setNotice(Notice notice)
{
    m_notice = std::move(notice);
    emit statusChanged();
}

void GameController::playSquare(Square square)
{
    const auto step = openingStep();
    auto refusal = refusalToMove();
    if (!refusal)
        refusal = step ? step->check(m_game.position(), square) : m_game.position().check(square);
    if (refusal)
        setNotice(*refusal);
    else if (step && step->task == OpeningStep::Task::Offer)
        declare({square});
    else
        play(square);
}

void GameController::playEntry(const QString& entry)
{
    if (const auto square = parseMoveEntry(m_game.variant(), entry))
        playSquare(*square);
    else
        setNotice(Refusal::OffBoard);
}

void GameController::choose(Choice choice)
{
    const auto step = openingStep();
    if (const auto refusal = refusalToMove())
        setNotice(*refusal);
    else if (step && std::ranges::count(step->choices, choice) > 0)
        declare({choice});
}

void GameController::undo()
{
    if (!canUndo()) {
        setNotice(Remark::NothingToUndo);
        return;
    }

    stopClock();
    markAssisted();
    switch (m_history.undo(m_game)) {
    case UndoHistory::Undone::Turn:
        m_paused = m_game.hasNext();
        settle();
        break;
    case UndoHistory::Undone::Result:
        m_paused = m_paused || isTimed();
        settle();
        if (isTimeUp(m_game))
            setNotice(Remark::ClocksRemoved);
        break;
    case UndoHistory::Undone::Removal:
        settleEdit();
        break;
    }
}

void GameController::redo()
{
    if (!canRedo()) {
        setNotice(Remark::NothingToRedo);
        return;
    }

    if (stopClock())
        m_history.redo(m_game);
    m_paused = m_game.hasNext();
    settle();
}

void GameController::hint()
{
    if (const auto refusal = refusalToMove()) {
        setNotice(*refusal);
    } else if (m_hint) {
        setNotice(HintGiven{m_game.variant(), *m_hint});
    } else if (m_task == Task::None) {
        noteHelp();
        m_task = Task::Hint;
        m_worker.request({.position = m_game.position(),
                          .level = Level(Level::strongest),
                          .time = hintTime,
                          .useBook = false,
                          .opening = openingStep()});
    }
}

void GameController::resign()
{
    if (resigner()) {
        m_game.dropLaterDeclarations();
        m_history.forgetUndone();
        m_game.declare({winFor(opponent(*resigner())), DeclaredResult::Reason::Resignation});
        settle();
    }
}

void GameController::noteHelp()
{
    if (!m_game.info().assisted && !m_game.atMainLineEnd().outcome())
        markAssisted();
    emit helpTaken();
}

void GameController::promoteVariation()
{
    m_game.promote();
    settleEdit();
}

void GameController::removeVariation()
{
    const auto variation = m_game.tree().variationStart(m_game.cursor());
    if (!variation)
        return;
    Game before = m_game;
    m_game.remove(*variation);
    settleEdit();
    m_history.keepRemoval(std::move(before));
    setNotice(Remark::VariationRemoved);
}

void GameController::setComment(const std::string& comment)
{
    // No settle(): the position is the same, and whoever is typing already shows the text.
    m_game.setComment(m_game.commentedNode(), comment);
    m_history.forgetRemoval();
    emit replayEdited();
}

void GameController::goTo(NodeId node)
{
    if (node == m_game.cursor())
        return;
    m_game.goTo(node);
    m_paused = m_game.hasNext();
    settle();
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

bool GameController::isCpuTurn() const
{
    return refusalToMove() == Refusal::NotYourTurn;
}

bool GameController::isTimed() const
{
    return m_game.info().clock && !isTimeUp(m_game) && !m_game.outcome() && !isReplaying()
           && !openingStep();
}

std::optional<Refusal> GameController::refusalToMove() const
{
    if (m_game.outcome())
        return Refusal::GameOver;
    if (!m_game.playerToMove().isPerson() && !isReplaying())
        return Refusal::NotYourTurn;
    return std::nullopt;
}

std::optional<Choice> GameController::lastChoice() const
{
    if (isReplaying() || m_game.hasNext() || !m_game.justDeclared())
        return std::nullopt;
    const auto* choice = std::get_if<Choice>(&m_game.info().opening->declarations.back());
    return choice ? std::optional(*choice) : std::nullopt;
}

void GameController::markAssisted()
{
    m_game.info().assisted = m_game.info().assisted || !isReplaying();
}

void GameController::play(Square square)
{
    if (!stopClock()) {
        settle();
        return;
    }
    if (isTimed())
        m_game.info().clock->addIncrement(m_game.position().toMove());

    const auto next = m_game.tree().firstChild(m_game.cursor());
    const bool leavesLine = !next || m_game.tree().move(*next) != Move(square);
    // Another move in an earlier position is Undo by other means.
    if (next && leavesLine)
        markAssisted();
    if (leavesLine && isReplaying())
        noteHelp();
    if (leavesLine && !isReplaying())
        m_game.dropLaterDeclarations();
    const std::size_t movesBefore = m_game.tree().size();
    m_game.play(square);
    if (!isReplaying())
        m_game.promote();
    else if (m_game.tree().size() > movesBefore)
        emit replayEdited();
    m_history.forgetUndone();
    m_paused = false;
    settle();
}

void GameController::declare(const std::vector<Declaration>& declarations)
{
    for (const Declaration& declaration : declarations)
        m_game.declareInOpening(declaration);
    m_history.forgetUndone();
    m_paused = false;
    settle();
}

bool GameController::stopClock()
{
    const auto reading = m_turnTimer.stop();
    if (!reading)
        return true;
    m_game.info().clock = reading;
    const Color mover = m_game.position().toMove();
    if (!reading->hasRunOut(mover) || m_game.outcome() || (m_paused && m_game.hasNext()))
        return true;
    m_history.forgetUndone();
    m_game.declare({winFor(opponent(mover)), DeclaredResult::Reason::Time});
    return false;
}

void GameController::requestCpuMove()
{
    MoveRequest request{.position = m_game.position(),
                        .level = *m_game.playerToMove().cpu,
                        .seed = m_seed,
                        .threads = std::min(QThread::idealThreadCount(), mostSearchThreads),
                        .opening = openingStep()};
    if (request.level == Level(Level::strongest))
        request.time = m_thinkingTime;
    if (isTimed())
        request.clock = timeLeftOf(*m_game.info().clock, m_game.position().toMove());
    m_worker.request(request);
}

void GameController::settleEdit()
{
    settle();
    emit replayEdited();
}

void GameController::settle()
{
    m_worker.cancel();
    m_paceTimer.stop();
    m_task = Task::None;
    m_cpuMove.reset();
    m_hint.reset();
    m_history.forgetRemoval();
    m_notice = {};

    stopClock();
    if (isTimed() && !m_paused)
        m_turnTimer.start(*m_game.info().clock, m_game.position().toMove());
    if (isCpuTurn() && !m_paused) {
        m_task = Task::Move;
        m_paceTimer.start(m_game.justPassed() || lastChoice() ? m_pace.afterPass : m_pace.move);
        requestCpuMove();
    }
    emit gameChanged();
    emit positionChanged(snapshot());
    emit statusChanged();
}

void GameController::onDecided(const Decision& decision)
{
    if (m_task == Task::Move) {
        // The wait for the pace is not the CPU's to pay for.
        m_cpuMove = decision;
        if (stopClock())
            playCpuMoveWhenDue();
        else
            settle();
        return;
    }
    m_task = Task::None;
    const Declaration advice =
        decision.declarations.empty() ? decision.choice.move : decision.declarations.front();
    if (const auto* choice = std::get_if<Choice>(&advice)) {
        setNotice(ChoiceHinted{*choice, openingStep()->actor});
        return;
    }
    m_hint = std::get<Square>(advice);
    emit positionChanged(snapshot());
    setNotice(HintGiven{m_game.variant(), *m_hint});
}

void GameController::playCpuMoveWhenDue()
{
    if (!m_cpuMove || m_paceTimer.isActive())
        return;
    const Decision decision = *m_cpuMove;
    if (decision.declarations.empty())
        play(decision.choice.move);
    else
        declare(decision.declarations);
}

} // namespace banmen
