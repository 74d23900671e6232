#include "study/review_controller.h"

#include "coach/reviewing.h"
#include "coach/summary.h"
#include "library/coach_store.h"

#include <utility>

namespace banmen {
namespace {

/// Each takes a hash table of its own.
constexpr int mostReviewThreads = 4;

} // namespace

ReviewController::ReviewController(Library& library) : m_library(library) {}

ReviewController::~ReviewController()
{
    // Nobody is left to tell.
    disconnect();
    cancel();
}

void ReviewController::open(const Game& game, GameId id)
{
    cancel();
    m_game = game.atMainLineEnd().movesToCursor();
    m_game.info() = game.info();
    m_id = id;
    m_review = Review(m_game);
    show(View::Summary);
    // The library may never answer, so the work does not wait for it.
    resume();
    m_library.ask(
        [id, game = m_game](Database& database) { return loadReview(database, id, game); }, this,
        [this, opened = ++m_opened](const Review& stored) {
            if (opened != m_opened || stored.reviewedCount() == 0)
                return;
            for (int ply = 0; ply < stored.plies(); ++ply) {
                if (stored.at(ply))
                    m_review.set(ply, *stored.at(ply));
            }
            if (m_isRunning)
                resume();
        });
}

void ReviewController::cancel()
{
    m_job.cancel();
    m_isRunning = false;
    if (std::exchange(m_hasNews, false) && m_id != 0) {
        m_library.enqueue([id = m_id, review = m_review](Database& database) {
            saveReview(database, id, review);
        });
    }
    emit changed();
}

void ReviewController::resume()
{
    if (m_review.isComplete()) {
        cancel();
        return;
    }
    m_isRunning = true;
    m_job.start([this, review = m_review](const std::stop_token& stop,
                                          const BackgroundJob::Reply& reply) mutable {
        fillIn(review, {.threads = std::min(QThread::idealThreadCount(), mostReviewThreads)}, stop,
               [&](int ply, const MoveReview& found) {
                   reply([this, ply, found] {
                       m_review.set(ply, found);
                       m_hasNews = true;
                       emit changed();
                   });
               });
        reply([this] { cancel(); });
    });
    emit changed();
}

void ReviewController::reviewAgain()
{
    ++m_opened;
    m_review = Review(m_game);
    show(View::Summary);
    resume();
}

/// The ply of the last move before the cursor, not counting a pass that it forced. -1 at the start.
int ReviewController::lastChoice() const
{
    const int ply = movesShown() - 1;
    return ply > 0 && m_review.position(ply).mustPass() ? ply - 1 : ply;
}

std::optional<int> ReviewController::shownPly() const
{
    const int ply = lastChoice();
    return ply >= 0 && m_review.at(ply) ? std::optional(ply) : std::nullopt;
}

std::optional<ReviewController::Verdict> ReviewController::verdict() const
{
    if (m_view == View::Tried)
        return m_tried;
    const auto ply = m_view == View::Summary || m_view == View::Asking ? std::nullopt : shownPly();
    return ply ? std::optional(Verdict{m_review.position(*ply), *m_review.at(*ply)}) : std::nullopt;
}

std::optional<Position> ReviewController::openPosition() const
{
    if (m_view == View::Asking)
        return m_review.position(std::max(lastChoice(), 0));
    return m_view == View::Game ? std::optional(m_game.position()) : std::nullopt;
}

BoardSnapshot ReviewController::snapshot() const
{
    if (m_view == View::Asking)
        return snapshotOf(Game(*openPosition()), true);
    if (m_view == View::Summary) {
        const auto win = combinationOf(m_review);
        return win ? LineWalk(m_review.position(win->firstPly), win->moves,
                              static_cast<int>(win->moves.size()))
                         .snapshot()
                   : snapshotOf(m_game);
    }

    BoardSnapshot snapshot = m_walk ? m_walk->snapshot() : snapshotOf(m_game);
    if (const auto shown = verdict())
        snapshot = withVerdict(snapshot, shown->review);
    if (m_view == View::BestLine)
        snapshot.flagged.clear();
    if (m_view == View::Punishment)
        snapshot.commended.clear();
    if (m_view == View::BestLine || m_view == View::Punishment)
        snapshot.hint.reset();
    return snapshot;
}

std::vector<Exercise> ReviewController::exercises() const
{
    return exercisesFrom(m_review, m_game.info().lonePerson());
}

void ReviewController::goTo(int moves)
{
    const std::vector<NodeId> nodes = m_game.line();
    m_game.goTo(moves > 0 && !nodes.empty() ? nodes[std::min<std::size_t>(moves, nodes.size()) - 1]
                                            : NodeId::Root);
    show(View::Game);
}

void ReviewController::show(View view)
{
    m_judge.cancel();
    m_walk.reset();
    m_view = view;
    if (view == View::BestLine || view == View::Punishment) {
        if (const auto shown = verdict(); !shown)
            m_view = View::Game;
        else if (view == View::BestLine)
            m_walk = LineWalk(shown->position, shown->review.bestLine, 1);
        else
            m_walk = LineWalk::refutation(shown->position, shown->review);
    }
    emit changed();
}

void ReviewController::tryMove(Square square)
{
    const auto position = openPosition();
    if (!position || position->check(square))
        return;
    m_view = View::Tried;
    m_tried.reset();
    m_walk = LineWalk(*position, {square}, 1);
    m_judge.ask(*position, square, [this, position](const MoveReview& review) {
        m_tried = {*position, review};
        m_walk = LineWalk(*position, review.playedLine, review.needsReason() ? 2 : 1);
        emit changed();
    });
    emit changed();
}

bool ReviewController::canStep(int direction) const
{
    if (m_walk)
        return m_walk->canMove(direction);
    return direction > 0 ? m_game.hasNext() : m_game.previous().has_value();
}

void ReviewController::step(int direction)
{
    if (!canStep(direction))
        return;
    if (m_walk) {
        m_walk->move(direction);
        emit changed();
        return;
    }
    if (direction > 0)
        m_game.stepForward();
    else
        m_game.stepBack();
    show(View::Game);
}

} // namespace banmen
