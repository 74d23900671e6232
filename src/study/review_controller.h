#pragma once

#include "coach/practice.h"
#include "library/library.h"
#include "play/board_snapshot.h"
#include "players/background_job.h"

#include <cstdint>

namespace banmen {

/// Reviews a copy of one game in the background, keeps the review with the stored game, and walks
/// through the moves and the coach's lines.
class ReviewController : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Game, BestLine, Punishment };

    explicit ReviewController(Library& library);
    ~ReviewController() override;
    Q_DISABLE_COPY_MOVE(ReviewController)

    /// `id` is zero for a game that is not in the library.
    void open(const Game& game, GameId id);
    void cancel();
    /// Goes on with a review that was cancelled.
    void resume();

    /// The main line alone, with its cursor at the move that is shown.
    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] const Review& review() const { return m_review; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    /// The ply of the move that led to the cursor, if it has been reviewed.
    [[nodiscard]] std::optional<int> shownPly() const;
    [[nodiscard]] View view() const { return m_view; }
    /// The coach's line that is being played through, and how many of its moves are on the board.
    [[nodiscard]] const std::vector<Move>& line() const;
    [[nodiscard]] int lineStep() const { return m_lineStep; }
    [[nodiscard]] BoardSnapshot snapshot() const;
    /// The person's mistakes against the CPU, or else those of both sides.
    [[nodiscard]] std::vector<Exercise> exercises() const;

    /// To the position after so many moves.
    void goTo(int moves);
    void show(View view);
    [[nodiscard]] bool canStep(int direction) const;
    /// One move forwards (1) or backwards (-1), in the game or in the line.
    void step(int direction);

signals:
    void changed();

private:
    [[nodiscard]] int movesShown() const { return m_game.tree().ply(m_game.cursor()); }
    [[nodiscard]] int lastChoice() const;
    void finish();

    Library& m_library;
    Game m_game;
    GameId m_id = 0;
    Review m_review;
    int m_opened = 0; ///< Counts the games, to know a late answer from the library.
    bool m_isRunning = false;
    bool m_hasNews = false; ///< The library lacks some of the review.
    bool m_wasSteered = false;
    View m_view = View::Game;
    int m_lineStep = 0;
    BackgroundJob m_job;
};

} // namespace banmen
