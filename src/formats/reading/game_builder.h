#pragma once

#include "formats/reading/read_warning.h"
#include "rules/game.h"

#include <string_view>

namespace banmen {

/// Replays the moves of a record into a Game, for every reader. A forced pass may be written or
/// left out. A move that cannot be played throws ReadFailure. In a variation, it only ends that
/// variation, with a warning.
class GameBuilder {
public:
    /// A place to return to for the next variation.
    struct Mark {
        NodeId node = NodeId::Root; ///< Of the last written move.
        int movesWritten = 0;
        bool isVariation = false;
        bool isLost = false; ///< The variation has had a bad move, and the rest is passed over.
    };

    GameBuilder(const Position& start, Warnings& warnings) : m_game(start), m_warnings(warnings) {}

    /// `color` is who the record says is moving, if it says.
    void play(Move move, std::optional<Color> color = {});
    /// Plays "f5", or a pass in any of its spellings.
    void play(std::string_view moveText, std::optional<Color> color = {});
    /// For text that stands where the next move should.
    void reject(std::string_view text);
    /// For any other fault at this place.
    void fail(const ReadError& error);
    /// Adds to the notes of the last written move, or of the root before the first.
    void addNotes(const Notes& notes);

    [[nodiscard]] Mark mark() const { return m_mark; }
    /// Where an alternative to the last written move would start.
    [[nodiscard]] Mark markBeforeLast() const;
    void rewind(Mark mark);
    /// Returns to `mark`, where what follows is not the main line.
    void beginVariation(Mark mark);

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] Warnings& warnings() { return m_warnings; }
    [[nodiscard]] GameInfo& info() { return m_game.info(); }
    /// The game, with its cursor at the end of the main line. A declared result is dropped if it
    /// says no more than the board does.
    [[nodiscard]] Game finish();

private:
    void refuse(Move move, Refusal refusal);

    Game m_game;
    Warnings& m_warnings;
    Mark m_mark;
};

} // namespace banmen
