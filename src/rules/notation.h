#pragma once

#include "rules/opening.h"

#include <span>
#include <string>

// The untranslated names of things, as they stand in files, settings and on the command line.

namespace banmen {

[[nodiscard]] constexpr char columnLetter(int column)
{
    return static_cast<char>('a' + column);
}

/// The number that the board shows beside a row.
[[nodiscard]] int rowNumber(const Variant& variant, int row);

/// The square with these labels, both counted from 1. It may lie off the board.
[[nodiscard]] Square labeledSquare(const Variant& variant, int columnNumber, int rowNumber);

/// "f5" or "pass".
[[nodiscard]] std::string moveName(const Variant& variant, Move move);

/// Reads a letter and a number of one or two digits, in either case. The square may lie off the
/// board.
[[nodiscard]] std::optional<Square> parseSquare(const Variant& variant, std::string_view text);

[[nodiscard]] std::string_view nameOf(GameKind game);
[[nodiscard]] std::string_view nameOf(Rule rule);
[[nodiscard]] std::string_view nameOf(Color color);
[[nodiscard]] std::string_view nameOf(Outcome outcome);
[[nodiscard]] std::string_view nameOf(OpeningRule rule);
[[nodiscard]] std::string_view nameOf(Choice choice);

/// The one of `values` that nameOf() calls `name`.
template <typename T, std::size_t Count>
[[nodiscard]] std::optional<T> findByName(const std::array<T, Count>& values, std::string_view name)
{
    for (const T value : values) {
        if (nameOf(value) == name)
            return value;
    }
    return std::nullopt;
}

} // namespace banmen
