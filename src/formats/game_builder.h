#pragma once

#include "rules/game.h"

#include <string_view>

namespace banmen {

/// Replays the moves of a record into a Game, for every reader. A forced pass may be written or
/// left out. A move that cannot be played throws ReadFailure.
class GameBuilder {
public:
    /// A place to return to for the next variation.
    struct Mark {
        NodeId node = NodeId::Root; ///< Of the last written move.
        int movesWritten = 0;
    };

    explicit GameBuilder(const Position& start) : m_game(start) {}

    /// `color` is who the record says is moving, if it says.
    void play(Move move, std::optional<Color> color = {});
    /// Plays "f5", or a pass in any of its spellings.
    void play(std::string_view moveText, std::optional<Color> color = {});
    /// Throws for text that stands where the next move should.
    [[noreturn]] void reject(std::string_view text) const;
    /// Adds to the notes of the last written move, or of the root before the first.
    void addNotes(const Notes& notes) { m_game.addNotes(m_mark.node, notes); }

    [[nodiscard]] Mark mark() const { return m_mark; }
    /// Where an alternative to the last written move starts.
    [[nodiscard]] Mark markBeforeLast() const;
    void rewind(Mark mark);

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] GameInfo& info() { return m_game.info(); }
    /// The game, with its cursor at the end of the main line. A declared result is dropped if it
    /// says no more than the board does.
    [[nodiscard]] Game finish();

private:
    [[noreturn]] void refuse(Move move, Refusal refusal) const;

    Game m_game;
    Mark m_mark;
};

} // namespace banmen
