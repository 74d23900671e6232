#include "study/review_controller.h"

#include "coach/reviewing.h"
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
    m_view = View::Game;
    m_wasSteered = false;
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
        finish();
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
        reply([this] { finish(); });
    });
    emit changed();
}

void ReviewController::finish()
{
    if (const auto turn = m_review.turningPoint(); turn && !m_wasSteered)
        goTo(*turn + 1);
    cancel();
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

const std::vector<Move>& ReviewController::line() const
{
    const MoveReview& move = *m_review.at(lastChoice());
    return m_view == View::BestLine ? move.bestLine : move.playedLine;
}

BoardSnapshot ReviewController::snapshot() const
{
    const auto ply = shownPly();
    if (!ply)
        return snapshotOf(m_game);

    const MoveReview& move = *m_review.at(*ply);
    BoardSnapshot snapshot = snapshotOf(m_game);
    if (m_view != View::Game) {
        Position position = m_review.position(*ply);
        std::optional<Square> last;
        for (const Move next : std::span(line()).first(m_lineStep)) {
            position = position.after(next);
            last = next.isPass() ? last : next.square();
        }
        snapshot = snapshotOf(Game(position));
        snapshot.lastMove = last;
    } else if (move.label > Label::Good && move.label != Label::Forced) {
        snapshot.hint = move.bestLine.front().square();
    }
    if (move.reason && m_view != View::BestLine)
        snapshot.flagged = move.reason->squares;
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
    m_view = shownPly() ? view : View::Game;
    m_lineStep = m_view == View::Punishment ? std::min(2, static_cast<int>(line().size())) : 1;
    m_wasSteered = true;
    emit changed();
}

bool ReviewController::canStep(int direction) const
{
    if (m_view != View::Game)
        return m_lineStep + direction >= 0 && m_lineStep + direction <= std::ssize(line());
    return direction > 0 ? m_game.hasNext() : m_game.previous().has_value();
}

void ReviewController::step(int direction)
{
    if (!canStep(direction))
        return;
    if (m_view != View::Game)
        m_lineStep += direction;
    else if (direction > 0)
        m_game.stepForward();
    else
        m_game.stepBack();
    m_wasSteered = true;
    emit changed();
}

} // namespace banmen
