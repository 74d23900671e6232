#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace banmen {

class GameBuilder;

/// A piece of a list of moves, such as "1. f5 d6 2. c3 -- 47-17".
struct MoveToken {
    enum class Kind : std::uint8_t {
        Square,
        Pass,
        Label,  ///< A move number with its dot or bracket.
        Number, ///< A bare number, which may be a move number.
        Result, ///< "47-17", "1/2-1/2" or "*".
        Word,   ///< Anything else.
    };

    Kind kind = Kind::Word;
    std::string_view text;
};

/// Removes and returns the next token. Full-width forms must have been narrowed.
std::optional<MoveToken> takeMoveToken(std::string_view& text);

/// Plays a whole list of moves. Throws ReadFailure at a token that does not belong in one.
void playMoveList(std::string_view text, GameBuilder& builder);

} // namespace banmen
