#pragma once

#include "play/activity.h"

namespace banmen {

/// A game that is being replayed. The person moves for both sides, and a different move makes a
/// variation. No clock runs, and no opening rule holds.
class ReplayEditor final : public Activity {
    Q_OBJECT

public:
    explicit ReplayEditor(Game& game) : m_game(game) {}

    // Each concerns the cursor's own variation or move.
    void promoteVariation();
    /// Undo brings it back, until anything else is changed.
    void removeVariation();
    void setComment(const std::string& comment);

    [[nodiscard]] std::optional<Refusal> refusalToMove() const override;
    [[nodiscard]] bool canUndo() const override { return m_beforeRemoval || m_game.previous(); }
    [[nodiscard]] bool canRedo() const override { return m_game.hasNext(); }

    void open() override { announceChange(); }
    std::optional<Refusal> playSquare(Square square) override;
    void undo() override;
    void redo() override;
    void goTo(NodeId node) override;
    /// Nothing runs here, but whatever steps through the replay hears of it.
    void setPaused(bool /*paused*/) override { announceChange(); }

signals:
    /// The moves or the comments are different.
    void edited();
    /// A move that leaves the line is about to be played, which counts as help.
    void tried();

private:
    void announceChange();

    Game& m_game;
    std::optional<Game> m_beforeRemoval;
};

} // namespace banmen
