#include "study/drill.h"

#include "coach/judge.h"

#include <algorithm>
#include <utility>

namespace banmen {

void Drill::start(std::vector<Task> tasks)
{
    m_tasks = std::move(tasks);
    m_firstTries.assign(m_tasks.size(), std::nullopt);
    goTo(0);
}

int Drill::solvedAtOnce() const
{
    return static_cast<int>(std::ranges::count(m_firstTries, std::optional(true)));
}

std::optional<Square> Drill::answer() const
{
    if (m_stage != Stage::Guided && m_stage != Stage::Revealed)
        return std::nullopt;
    return (m_verdict ? m_verdict->bestLine.front() : *m_game.nextMove()).square();
}

bool Drill::showsFault() const
{
    if (!m_refutation || !m_verdict->reason)
        return false;
    const Reason& reason = *m_verdict->reason;
    return reason.idea->wordings[reason.wording].fault != nullptr
           && (reason.squares.empty()
               || Move(reason.squares.front()) != m_verdict->bestLine.front());
}

BoardSnapshot Drill::snapshot() const
{
    if (m_refutation) {
        BoardSnapshot snapshot = m_refutation->snapshot();
        if (showsFault())
            snapshot.flagged = m_verdict->reason->squares;
        return snapshot;
    }
    if (m_tasks.empty())
        return {};
    Game shown = m_game;
    if (m_tried)
        shown.play(*m_tried);
    BoardSnapshot snapshot = snapshotOf(shown, isAsking());
    if (!snapshot.lastMove)
        snapshot.lastMove = m_tasks[std::min(m_index, count() - 1)].lastMove;
    snapshot.hint = answer();
    return snapshot;
}

void Drill::tryMove(Square square)
{
    if (m_stage == Stage::Wrong) {
        tryAgain();
        return;
    }
    if (!isAsking())
        return;

    m_refusal = position().check(square);
    if (m_refusal) {
        emit changed();
    } else if (hasSolutions()) {
        follow(square);
    } else {
        m_tried = square;
        judge(square, [this] { conclude(isAboutAsGoodAsBest(*m_verdict)); });
    }
}

void Drill::tryAgain()
{
    m_tried.reset();
    enter(Stage::Asking);
}

void Drill::stepRefutation(int by)
{
    if (m_refutation) {
        m_refutation->move(by);
        emit changed();
    }
}

void Drill::reveal()
{
    if (!isAsking() && m_stage != Stage::Wrong)
        return;
    m_tried.reset();
    record(false);
    if (hasSolutions())
        enter(Stage::Revealed);
    else
        judge(position().legalMoves().front(), [this] { enter(Stage::Revealed); });
}

void Drill::goTo(int index)
{
    m_judge.cancel();
    m_index = std::clamp(index, 0, count());
    m_game = m_tasks.empty() ? Game() : m_tasks[std::min(m_index, count() - 1)].game;
    m_tried.reset();
    m_verdict.reset();
    emit taskBegun();
    enter(m_index < count() ? Stage::Asking : Stage::Done);
    if (m_stage == Stage::Done)
        emit finished();
}

/// Plays the move and its reply, if the solutions have it.
void Drill::follow(Square square)
{
    const MoveTree& tree = m_game.tree();
    const auto isTried = [&](NodeId node) { return tree.move(node) == Move(square); };
    if (std::ranges::none_of(tree.children(m_game.cursor()), isTried)) {
        m_tried = square;
        conclude(false);
        return;
    }

    const Color solver = position().toMove();
    m_game.play(square);
    while (position().toMove() != solver && m_game.stepForward()) {
    }
    if (m_game.hasNext())
        enter(Stage::Asking);
    else
        conclude(true);
}

void Drill::judge(Square move, const std::function<void()>& then)
{
    enter(Stage::Checking);
    m_judge.ask(position(), move, [this, then](const MoveReview& verdict) {
        m_verdict = verdict;
        then();
    });
}

void Drill::conclude(bool solved)
{
    record(solved);
    if (!solved && task().isGuided) {
        m_tried.reset();
        enter(Stage::Guided);
    } else {
        enter(solved ? Stage::Right : Stage::Wrong);
    }
}

void Drill::record(bool solved)
{
    if (!m_firstTries[m_index]) {
        m_firstTries[m_index] = solved;
        emit attempted(m_index, solved);
    }
}

void Drill::enter(Stage stage)
{
    m_stage = stage;
    m_refusal.reset();
    m_refutation.reset();
    if (stage == Stage::Wrong && m_verdict && !hasSolutions())
        m_refutation = LineWalk::refutation(position(), *m_verdict);
    emit changed();
}

} // namespace banmen
