#pragma once

#include "play/board_snapshot.h"
#include "play/turn_timer.h"
#include "play/undo_history.h"
#include "players/cpu_worker.h"
#include "text/notice.h"

#include <QTimer>

#include <random>

namespace banmen {

/// The least time before the CPU's move appears, so that the eye can follow it.
struct Pace {
    std::chrono::milliseconds move{550};
    std::chrono::milliseconds afterPass{1800}; ///< Long enough to read about a pass or a swap.
};

/// Runs one game: takes the player's wishes, checks them against the rules, and has the CPU move
/// when its turn comes. A wish that cannot be granted changes nothing but notice().
class GameController : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Play,   ///< The CPU takes its turns, and a different move becomes the main line.
        Replay, ///< The person moves for both sides, and a different move makes a variation.
    };

    explicit GameController(QObject* parent = nullptr);

    [[nodiscard]] const Game& game() const { return m_game; }
    /// As game(), but with the moves that undoing a declaration dropped, until play goes on.
    [[nodiscard]] const Game& gameToKeep() const { return m_history.gameToKeep(m_game); }
    [[nodiscard]] bool isReplaying() const { return m_mode == Mode::Replay; }
    [[nodiscard]] BoardSnapshot snapshot() const;
    [[nodiscard]] Notice notice() const;
    /// Nothing in a replay, where any move may be tried.
    [[nodiscard]] std::optional<OpeningStep> openingStep() const;

    /// Whether a person may move now.
    [[nodiscard]] bool acceptsMoves() const;
    /// From the start of the CPU's turn until its move appears.
    [[nodiscard]] bool isThinking() const { return m_task == Task::Move; }
    /// The CPU or the clocks wait for setPaused(false), or for a move.
    [[nodiscard]] bool isPaused() const { return m_paused && (isCpuTurn() || isTimed()); }
    /// What the clocks show at this moment. In game() they stand as at its last change.
    [[nodiscard]] std::optional<GameClock> clock() const;
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(m_game); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(m_game); }
    /// Who would resign: the person against the CPU, or else the side to move.
    [[nodiscard]] std::optional<Color> resigner() const;

    void setPace(Pace pace) { m_pace = pace; }
    /// For level 10, from its next move on.
    void setThinkingTime(Seconds time) { m_thinkingTime = time; }
    /// Makes the CPU's choices repeatable, from the next game on.
    void setSeed(std::uint64_t seed) { m_seeds.seed(seed); }

    /// Replaces the game, and plays on from its cursor.
    void setGame(Game game, Mode mode = Mode::Play);
    void setPlayer(Color color, std::optional<Level> cpu);
    void setPaused(bool paused);
    void setNotice(Notice notice);

    void playSquare(Square square);
    /// Plays what was typed into the move box.
    void playEntry(const QString& entry);
    /// Answers a step of the opening that asks for a choice.
    void choose(Choice choice);
    void undo();
    void redo();
    void hint();
    void resign();
    /// Marks a game in play as assisted, unless it has already ended.
    void noteHelp();

    // For a replay. Each concerns the cursor's own variation or move.
    void promoteVariation();
    /// Undo brings it back, until anything else is changed.
    void removeVariation();
    void setComment(const std::string& comment);

    // The CPU waits at a position that has moves after it, so looking back changes nothing.
    void goTo(NodeId node);
    void goToStart();
    void goToPrevious();
    void goToNext();
    void goToEnd();

signals:
    /// A different game, as opposed to a change in this one. positionChanged() follows.
    void gameReplaced();
    /// The board or its marks look different.
    void positionChanged(const banmen::BoardSnapshot& snapshot);
    /// The value of game() is different, if only by its cursor.
    void gameChanged();
    /// The moves or comments of a replay are different.
    void replayEdited();
    /// The player has had help, be it in a replay. In play, game() may now be marked as assisted.
    void helpTaken();
    /// A second has gone from clock().
    void clockTicked();
    /// Anything else that this class tells may be different.
    void statusChanged();

private:
    enum class Task : std::uint8_t { None, Move, Hint };

    [[nodiscard]] bool isCpuTurn() const;
    [[nodiscard]] bool isTimed() const;
    [[nodiscard]] std::optional<Refusal> refusalToMove() const;
    [[nodiscard]] std::optional<Choice> lastChoice() const;
    void markAssisted();
    void play(Square square);
    void declare(const std::vector<Declaration>& declarations);
    /// Books the time of the turn so far. False if that was all the time, and lost the game.
    bool stopClock();
    void requestCpuMove();
    void settleEdit();
    /// Follows every change of the game: drops what belonged to the old position, starts the clock
    /// and the CPU if it is to move, and tells the views.
    void settle();
    void onDecided(const Decision& decision);
    void playCpuMoveWhenDue();

    Game m_game;
    Mode m_mode = Mode::Play;
    Notice m_notice;
    UndoHistory m_history;
    std::optional<Square> m_hint;
    bool m_paused = false;

    Task m_task = Task::None;
    std::optional<Decision> m_cpuMove; ///< Waiting for the pace.
    Pace m_pace;
    QTimer m_paceTimer;
    Seconds m_thinkingTime = usualThinkingTime;
    TurnTimer m_turnTimer;
    std::mt19937_64 m_seeds{std::random_device()()};
    std::uint64_t m_seed = 0; ///< This game's.
    CpuWorker m_worker;
};

} // namespace banmen
