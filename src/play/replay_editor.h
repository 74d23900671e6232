#pragma once

#include "formats/record/game_details.h"
#include "formats/record/labels.h"
#include "play/activity.h"

#include <deque>

namespace banmen {

/// A game that is being replayed. The person moves for both sides, and a different move makes a
/// variation. No clock runs, and no opening rule holds.
class ReplayEditor final : public Activity {
    Q_OBJECT

public:
    enum class Entry : std::uint8_t { Played, Refused, NoMoves };

    explicit ReplayEditor(Game& game) : m_game(game) {}

    /// Until the next game is opened: the game is being entered, so its main line may change
    /// although it has a result.
    void treatAsUnfinished() { m_isEntered = true; }

    // Each concerns the cursor's own variation or move.
    void promoteVariation();
    void removeVariation();
    /// The move with all that follows it, on the main line too.
    void removeBranch();
    /// The move that stands before (-1) or after (1) it among its alternatives.
    [[nodiscard]] std::optional<NodeId> neighbour(int direction) const;
    void changePlacesWithNeighbour(int direction);
    [[nodiscard]] bool isMoveMarked() const;
    void markMove(bool marked);

    // Each concerns the position at the cursor.
    void setComment(const std::string& comment);
    void labelPoint(const PointLabel& label);
    /// What is copied outlasts the game, so that it can go into another tree.
    void copyBranch();
    [[nodiscard]] bool canPasteBranch() const { return m_copied.has_value(); }
    void pasteBranch();
    /// A line that may be recorded, as a variation. The cursor stays.
    void addLine(const std::vector<Move>& line);
    /// Plays all the moves of a text, or none.
    Entry playMoves(const QString& text);
    /// With the same game after a merge.
    void replace(Game merged);
    void setDetails(const GameDetails& details);
    /// For a game without moves. The notes of its position stay, unless the board is another.
    void setStart(const Position& start);

    /// Takes back the last change to the tree, wherever the cursor has been since. undo() does so
    /// only while the cursor has stayed, and otherwise steps back.
    void undoEdit();
    /// Whether every change since the game was opened has been taken back.
    [[nodiscard]] bool isAsOpened() const { return m_earlier.empty() && !m_hasForgotten; }
    [[nodiscard]] bool canUndoEdit() const { return !m_earlier.empty(); }

    [[nodiscard]] std::optional<Refusal> refusalToMove() const override;
    [[nodiscard]] bool canUndo() const override { return m_isJustEdited || m_game.previous(); }
    [[nodiscard]] bool canRedo() const override { return !m_undone.empty() || m_game.hasNext(); }

    void open() override;
    std::optional<Refusal> play(Move move) override;
    void undo() override;
    void redo() override;
    void goTo(NodeId node) override;
    /// Nothing runs here, but whatever steps through the replay hears of it.
    void setPaused(bool /*paused*/) override { announceChange(); }

signals:
    /// The moves or the comments are different.
    void edited();
    /// An edit has changed the main line of a game that was played to its end, so this is a copy.
    /// edited() follows.
    void becameAnother();
    /// A move that leaves the line is about to be played, which counts as help.
    void tried();

private:
    struct Earlier {
        Game game;
        bool wasJustEdited = false;
    };

    /// The game, without a result that would keep more moves from being entered.
    [[nodiscard]] Game playable() const;
    /// With a playable() that has had moves played.
    void take(Game played);
    /// The cursor's node, or after a forced pass the move before it.
    [[nodiscard]] NodeId lastMove() const;
    void remember();
    void edit(const std::function<void()>& change, const Notice& notice = {});
    void announceChange();

    Game& m_game;
    std::deque<Earlier> m_earlier; ///< Before each of the last changes.
    std::vector<Game> m_undone;  ///< Before each undo(), for as long as nothing else has happened.
    bool m_hasForgotten = false; ///< Some changes are too old to take back.
    bool m_isEntered = false;
    bool m_isJustEdited = false;
    bool m_isTyping = false; ///< A comment is taken back in one piece.
    std::optional<Game> m_copied;
};

} // namespace banmen
