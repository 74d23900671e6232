#pragma once

#include "rules/color.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace banmen {

/// A piece of a text that may hold moves, such as "1. f5 d6 2. c3 -- 47-17". Punctuation is none.
struct MoveToken {
    enum class Kind : std::uint8_t {
        Square,
        Pass,
        Typo,   ///< Shaped like a move, or stuck to moves, and yet none.
        Label,  ///< A move number with its dot or bracket.
        Number, ///< A bare number, which may be a move number.
        Score,  ///< A number with a sign or a fraction, or a repeated one as in "2...".
        Result, ///< "47-17" or "1/2-1/2".
        Color,
        Resignation,
        ShortWord, ///< One or two letters, which among moves are a mistyped one.
        Word,
    };

    Kind kind = Kind::Word;
    std::string_view text;
    Color color = Color::Black; ///< For a Color.
    bool isGlued = false;       ///< Written without a break, as in "f5d6".

    [[nodiscard]] bool isMoveLike() const { return kind <= Kind::Typo; }
    [[nodiscard]] bool isWord() const { return kind >= Kind::ShortWord; }
};

using MoveTokens = std::vector<MoveToken>;

/// Full-width forms must have been narrowed.
[[nodiscard]] MoveTokens tokensOf(std::string_view text);
/// Enough to tell what a line is, however long.
[[nodiscard]] MoveTokens tokensAtStartOf(std::string_view line);

[[nodiscard]] int countOf(std::span<const MoveToken> tokens, MoveToken::Kind kind);
/// Whether a line is a list of moves, correct or not, rather than a title.
[[nodiscard]] bool looksLikeMoves(std::span<const MoveToken> line);

} // namespace banmen
