#pragma once

#include "formats/plain/move_tokens.h"
#include "rules/game.h"

#include <optional>

namespace banmen {

class GameBuilder;

/// Plays a text of nothing but moves, their numbers and a result. Any other word is a bad move.
void playMoveList(std::string_view text, GameBuilder& builder);

/// The same from a start, for text that is Banmen's own. Throws ReadFailure.
[[nodiscard]] Game gameAfter(const Position& start, std::string_view moves);

/// The moves in a text that has other things too. They run from the first three in a row to the
/// last, and among them, whatever is shaped like a move must be one. Other words are passed over.
class MovesInText {
public:
    /// The text must outlive this.
    explicit MovesInText(std::string_view text);

    [[nodiscard]] const MoveTokens& tokens() const { return m_moves; }
    /// Warns of what was passed over.
    void play(GameBuilder& builder) const;

private:
    void skip(std::span<const MoveToken> tokens);
    void dropRemarks(std::string_view text, MoveTokens& tokens);

    MoveTokens m_moves;
    std::optional<std::string_view> m_skipped; ///< From the first word that was passed over.
};

} // namespace banmen
