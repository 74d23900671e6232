#include "study/drill.h"

#include "coach/judge.h"
#include "coach/prover.h"

#include <algorithm>
#include <utility>

namespace banmen {

namespace {

/// Long enough to see one's own move land.
constexpr std::chrono::milliseconds replyDelay{450};

} // namespace

Drill::Drill()
{
    m_replyTimer.setSingleShot(true);
    m_replyTimer.callOnTimeout(this, &Drill::reply);
}

void Drill::start(std::vector<Task> tasks, int first)
{
    m_tasks = std::move(tasks);
    m_firstTries.assign(m_tasks.size(), std::nullopt);
    goTo(first);
}

int Drill::solvedAtOnce() const
{
    return static_cast<int>(std::ranges::count(m_firstTries, std::optional(true)));
}

std::optional<Square> Drill::answer() const
{
    if (m_stage != Stage::Guided && m_stage != Stage::Revealed
        && (m_stage != Stage::Asking || m_help != Help::Square))
        return std::nullopt;
    if (!asksForMoves())
        return std::nullopt;
    const auto move =
        !m_game.hasNext() && m_verdict ? m_verdict->bestLine.front() : m_game.nextMove();
    return move ? std::optional(move->square()) : std::nullopt;
}

bool Drill::showsFault() const
{
    if (m_stage != Stage::Wrong || !m_verdict->reason || task().goal == Goal::Balance)
        return false;
    const Reason& reason = *m_verdict->reason;
    const Move best = m_verdict->bestLine.front();
    const bool isOnBoard = m_verdict->playedLine.size() > 1 && m_verdict->playedLine[1] == best;
    return !reason.wording->fault.isEmpty()
           && (reason.squares.empty() || Move(reason.squares.front()) != best || isOnBoard);
}

bool Drill::canHint() const
{
    if (m_stage != Stage::Asking || m_help == Help::Square)
        return false;
    return (asksForMoves() && !isJudged())
           || (m_help == Help::None && task().isProblem() && !task().hint.isEmpty());
}

BoardSnapshot Drill::snapshot() const
{
    if (m_tasks.empty())
        return {};
    const Task& shownTask = m_tasks[std::min(m_index, count() - 1)];
    const bool isBlind = shownTask.manner == Task::Manner::Blind;
    Game shown = isBlind ? shownTask.game : m_game;
    if (m_tried && !isBlind)
        shown.play(*m_tried);
    BoardSnapshot snapshot =
        m_walk ? m_walk->snapshot()
               : snapshotOf(shown, isAsking() && shownTask.manner != Task::Manner::Counted);
    // These change as the line goes on, and the board must not tell of it.
    if (isBlind && !m_walk)
        snapshot.playable.insert(snapshot.playable.end(), snapshot.forbidden.begin(),
                                 snapshot.forbidden.end());
    if (!snapshot.lastMove)
        snapshot.lastMove = shownTask.lastMove;
    if (!m_walk || m_walk->step() == 0)
        snapshot.hint = answer();
    if (showsFault())
        snapshot.flagged = m_verdict->reason->squares;

    if (m_stage != Stage::Done)
        addLabels(snapshot);
    if (m_stage == Stage::Showing
        || (m_stage == Stage::Right && !m_hasOwnSolution && (!m_walk || !m_walk->canMove(1)))) {
        snapshot.flagged = shownTask.flagged;
        snapshot.commended = shownTask.commended;
        if (m_nearMiss && !m_walk)
            snapshot.commended = m_nearMiss->reason->betterSquares;
    }
    if (shownTask.manner == Task::Manner::Marked && m_stage != Stage::Done)
        addMarks(snapshot);
    if (m_stage == Stage::Showing && shownTask.numbered > 0) {
        auto& stones = snapshot.stonesInOrder;
        stones.erase(stones.begin(), stones.end() - shownTask.numbered);
        snapshot.isNumbered = true;
    }
    return snapshot;
}

void Drill::addMarks(BoardSnapshot& snapshot) const
{
    if (isAsking())
        snapshot.playable.insert(snapshot.playable.end(), snapshot.forbidden.begin(),
                                 snapshot.forbidden.end());
    snapshot.forbidden.clear();
    snapshot.flagged = isAnswered() ? task().points : m_marks;
}

void Drill::addLabels(BoardSnapshot& snapshot) const
{
    // From P on, since A, B, C and X are the names of kinds of square.
    constexpr char firstLetter = 'P';
    const auto number = [&](Square square) {
        snapshot.labels.push_back({square, std::to_string(snapshot.labels.size() + 1)});
    };
    std::ranges::for_each(task().listed, number);
    if (!isAsking())
        return;
    if (offersChoices()) {
        snapshot.playable = task().choices;
        for (const Square choice : task().choices)
            snapshot.labels.push_back(
                {choice, {static_cast<char>(firstLetter + snapshot.labels.size())}});
    } else if (task().manner == Task::Manner::Counted) {
        for (const Move move : lineAhead(m_game)) {
            if (!move.isPass())
                number(move.square());
        }
    }
}

int Drill::finalCount() const
{
    const Position& start = task().game.position();
    return start.afterLine(lineAhead(task().game)).board().count(start.toMove());
}

void Drill::tryCount(int discs)
{
    if (!isAsking() || task().manner != Task::Manner::Counted)
        return;
    if (discs == finalCount()) {
        m_game.goTo(m_game.tree().lineEnd(m_game.cursor()));
        conclude(true);
        return;
    }
    noteTry(false);
    m_wrongCount = discs;
    emit changed();
}

void Drill::tryMarks()
{
    if (!isAsking() || task().manner != Task::Manner::Marked || m_hasWrongMarks)
        return;
    if (std::ranges::is_permutation(m_marks, task().points)) {
        conclude(true);
        return;
    }
    noteTry(false);
    m_hasWrongMarks = true;
    emit changed();
}

void Drill::toggleMark(Square square)
{
    const Board& board = position().board();
    m_hasWrongMarks = false;
    m_refusal.reset();
    if (!board.isEmpty(square))
        m_refusal = board.contains(square) ? Refusal::Occupied : Refusal::OffBoard;
    else if (std::erase(m_marks, square) == 0)
        m_marks.push_back(square);
    emit changed();
}

void Drill::tryMove(Square square)
{
    if (m_stage == Stage::Wrong) {
        tryAgain();
        return;
    }
    if (isAsking() && task().manner == Task::Manner::Marked)
        toggleMark(square);
    if (!isAsking() || !asksForMoves())
        return;

    const bool isKnown = m_game.tree().hasChild(m_game.cursor(), square);
    m_refusal = position().check(square);
    m_aside.reset();
    if (!m_refusal && offersChoices() && std::ranges::count(task().choices, square) == 0)
        m_aside = Aside::NotAChoice;
    else if (!m_refusal && !isKnown && task().isAlternative
             && task().isAlternative(position(), square))
        m_aside = Aside::Alternative;

    if (m_refusal || m_aside) {
        emit changed();
    } else if (isKnown) {
        follow(square);
    } else if (task().manner == Task::Manner::Guided) {
        noteTry(false);
        enter(Stage::Guided);
    } else {
        m_tried = square;
        examine(square, [this, square](bool works) {
            // Either end of an open four makes the same win.
            m_hasOwnSolution =
                m_hasOwnSolution
                || (works && task().goal == Goal::Win && !position().after(square).isOver());
            if (works)
                follow(square);
            else
                takeVerdict();
        });
    }
}

void Drill::takeVerdict()
{
    const bool isProblemsMove = task().isProblem() && task().goal == Goal::BestMove;
    // The coach's labels go by winning chances, but in an ending every disc counts.
    const bool isCounted = isProblemsMove && m_verdict->exact && position().traits().wonByCount;
    const bool isAsGood = isCounted ? m_verdict->playedScore >= m_verdict->bestScore
                                    : isAboutAsGoodAsBest(*m_verdict);
    if (task().goal == Goal::Win
        && proverOf(position().variant().game).mayWinUnproved(m_verdict->playedScore))
        setAside(Aside::Unproved);
    else if (!refusesOthers())
        conclude(isAsGood && (isJudged() || isProblemsMove));
    else if (isAsGood && isCounted)
        setAside(Aside::NotAskedFor);
    else
        conclude(false);
}

void Drill::setAside(Aside reason)
{
    tryAgain();
    m_aside = reason;
    emit changed();
}

void Drill::tryAgain()
{
    if (isAnswered()) {
        goTo(m_index);
        return;
    }
    m_job.cancel();
    m_tried.reset();
    enter(Stage::Asking);
}

void Drill::stepWalk(int by)
{
    if (m_walk) {
        m_walk->move(by);
        emit changed();
    }
}

void Drill::hint()
{
    if (!canHint())
        return;
    const bool hasIdea = isAtStart() && (task().theme || !task().hint.isEmpty());
    m_help = m_help == Help::None && hasIdea ? Help::Idea : Help::Square;
    m_wasHelped = true;
    if (m_help == Help::Square && !m_game.hasNext())
        examine({}, [this](bool) { enter(Stage::Asking); });
    else
        enter(Stage::Asking);
}

void Drill::reveal()
{
    if (!isAsking() && m_stage != Stage::Wrong)
        return;
    m_tried.reset();
    record(false);
    emit revealed(m_index);
    if (m_game.hasNext() || !asksForMoves())
        enter(Stage::Revealed);
    else
        examine({}, [this](bool) { enter(Stage::Revealed); });
}

void Drill::askForFigures()
{
    m_wantsFigures = true;
    emit changed();
}

bool Drill::isPlayedOut() const
{
    return isPlayedToTheEnd(task().goal)
           || (task().goal == Goal::Defend && lineAhead(task().game).size() > 1);
}

bool Drill::isRoundabout(std::span<const Move> win) const
{
    constexpr std::size_t mostExtraPlies = 4;
    return task().goal == Goal::Win && !position().traits().wonByCount && m_game.hasNext()
           && win.size() > lineAhead(m_game).size() + mostExtraPlies;
}

void Drill::goTo(int index)
{
    m_job.cancel();
    m_replyTimer.stop();
    m_index = std::clamp(index, 0, count());
    m_game = m_tasks.empty() ? Game() : m_tasks[std::min(m_index, count() - 1)].game;
    m_tried.reset();
    m_verdict.reset();
    m_help = Help::None;
    m_wasHelped = false;
    m_hasOwnSolution = false;
    m_marks.clear();
    emit taskBegun();
    if (m_index < count()) {
        enter(task().manner == Task::Manner::Shown ? Stage::Showing : Stage::Asking);
    } else {
        enter(Stage::Done);
        emit finished();
    }
}

/// Plays a move that the tree has.
void Drill::follow(Square square)
{
    m_tried.reset();
    m_verdict.reset();
    m_help = Help::None;
    m_game.play(square);
    reply();
}

/// Each of the other side's moves comes after a pause.
void Drill::reply()
{
    const Color solver = task().game.position().toMove();
    if (m_stage == Stage::Replying)
        m_game.stepForward();
    if (!m_game.hasNext()) {
        conclude(true);
    } else if (position().toMove() == solver) {
        enter(Stage::Asking);
    } else {
        m_replyTimer.start(task().manner == Task::Manner::Blind ? std::chrono::milliseconds()
                                                                : replyDelay);
        enter(Stage::Replying);
    }
}

void Drill::examine(std::optional<Square> move, const std::function<void(bool)>& then)
{
    enter(Stage::Checking);
    // At its start, a defence has only the moves that the task lists.
    const bool goesOnDefending =
        task().goal == Goal::Defend && (!isAtStart() || task().isProblem());
    // A problem's ending is solved as far as Look deeper does.
    const Goal judgedFor =
        task().isProblem() && task().goal == Goal::BestMove ? Goal::Flawless : task().goal;
    m_job.start([this, move, then, goesOnDefending, judgedFor, goal = task().goal,
                 taught = task().taught, position = position()](
                    const std::stop_token& stop, const BackgroundJob::Reply& answer) {
        const Prover& prover = proverOf(position.variant().game);
        std::vector<Move> line;
        if (goal == Goal::Win)
            line = prover.winningLine(position, move, stop);
        else if (goal == Goal::Flawless)
            line = prover.flawlessLine(position, move, stop);
        else if (goesOnDefending && move)
            line = prover.holdingLine(position, *move, stop);

        if (!line.empty()) {
            answer([this, line, then] {
                if (refusesOthers() || isRoundabout(line)) {
                    setAside(refusesOthers() ? Aside::NotAskedFor : Aside::SlowWin);
                    return;
                }
                addLine(m_game, line);
                then(true);
            });
        } else if (auto verdict = verdictOnTry(
                       position, move.value_or(position.legalMoves().front()), judgedFor, stop)) {
            if (taught)
                verdict = inTermsOf(*taught, position, *verdict);
            answer([this, verdict, then] {
                m_verdict = verdict;
                then(false);
            });
        }
    });
}

void Drill::findNearMiss()
{
    const Game& start = task().game;
    if (!task().theme || !start.hasNext() || m_hasOwnSolution
        || !findIdea(tutorOf(start.variant().game).ideaTable(), task().theme->id))
        return;
    m_job.start([this, start, idea = task().theme->id](const std::stop_token& stop,
                                                       const BackgroundJob::Reply& answer) {
        for (const MoveReview& miss : nearMissesOf(start.position(), *start.nextMove(), stop)) {
            if (miss.idea()->id == idea) {
                answer([this, miss] {
                    m_nearMiss = miss;
                    emit changed();
                });
                return;
            }
        }
    });
}

void Drill::conclude(bool isRight)
{
    noteTry(isRight);
    if (isRight)
        emit solved(m_index);
    enter(isRight ? Stage::Right : Stage::Wrong);
}

void Drill::noteTry(bool isRight)
{
    record(isRight);
    emit tried(m_index, isRight);
}

void Drill::record(bool isRight)
{
    if (!m_firstTries[m_index]) {
        m_firstTries[m_index] = isRight;
        emit attempted(m_index, isRight);
    }
}

void Drill::enter(Stage stage)
{
    m_stage = stage;
    m_refusal.reset();
    m_aside.reset();
    m_wrongCount.reset();
    m_hasWrongMarks = false;
    m_nearMiss.reset();
    m_wantsFigures = false;
    m_walk.reset();
    if (stage == Stage::Wrong) {
        m_walk = LineWalk::refutation(position(), *m_verdict);
    } else if (stage == Stage::Right && isPlayedOut()) {
        Game atStart = m_game;
        atStart.goTo(task().game.cursor());
        const std::vector<Move> played = lineTo(atStart, m_game.cursor());
        m_walk = LineWalk(task().game.position(), played, static_cast<int>(played.size()));
    } else if (stage == Stage::Revealed && isPlayedOut()) {
        m_walk = LineWalk(position(), lineAhead(m_game), 0);
    }
    if (isAnswered())
        findNearMiss();
    emit changed();
}

} // namespace banmen
