#pragma once

#include "rules/move.h"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace banmen {

// These mark English text for the .ts files, as Qt's macros do in the layers that have Qt.
#define BANMEN_PHRASE(context, text) text
#define BANMEN_COUNTED_PHRASE(context, text) text

/// Something that can go wrong with a move: one row of a game's table of ideas.
struct Idea {
    /// As in JSON and in the library, so it never changes.
    std::string_view id;
    /// Translated on display, in the context "Ideas". {mover} and {other} are the colours, {square}
    /// is the first marked square, and %n is how many there are.
    const char* sentence = nullptr;
    /// In its place when no square is marked.
    const char* sentenceForNone = nullptr;
    /// {square} may be the better move, which then needs no sentence of its own.
    bool namesBest = false;
};

/// Null if the table has none with that id.
[[nodiscard]] constexpr const Idea* findIdea(std::span<const Idea> table, std::string_view id)
{
    const auto found = std::ranges::find(table, id, &Idea::id);
    return found == table.end() ? nullptr : &*found;
}

/// An id that is not in the table does not compile.
[[nodiscard]] consteval const Idea* ideaIn(std::span<const Idea> table, std::string_view id)
{
    if (std::ranges::count(table, id, &Idea::id) != 1)
        throw std::invalid_argument("no such idea");
    return findIdea(table, id);
}

/// An idea as it shows in one position. Only what the position or the engine's lines prove.
struct Reason {
    const Idea* idea = nullptr;
    /// What to mark on the board.
    std::vector<Square> squares = {};

    bool operator==(const Reason&) const = default;
};

} // namespace banmen
