#pragma once

#include "coach/claim.h"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace banmen {

// These mark English text for the .ts files, as Qt's macros do in the layers that have Qt.
#define BANMEN_PHRASE(context, text) text
#define BANMEN_COUNTED_PHRASE(context, text) text

/// What the coach says only if all its claims hold. Texts are translated on display, in the context
/// "Ideas". In them:
///
///     {mover} {other}    the colours
///     {played} {best}    the two moves, and {move} the one that the sentence is about
///     {reply}            the answer to that one
///     {square} %n        the first of the sentence's marks, and how many it has
///     {topic} {disc}     the first and the last mark of the played move
///     {makes} {blocks}   all that holds of Vocabulary::made, or of Vocabulary::blocked
///     {reply makes}      the same as {makes}, for the reply
struct Sentence {
    const char* text = nullptr;
    std::array<Claim, 5> claims = {};
    /// It leaves nothing for the Vocabulary's grave sentences to add.
    bool isGrave = false;
    /// For one that brings its own marks.
    std::vector<Square> (*marksOf)(const Scene&) = nullptr;

    [[nodiscard]] constexpr bool has(std::string_view blank) const
    {
        return std::string_view(text).find(blank) != std::string_view::npos;
    }
};

/// What there is to say about one of the two moves. The first that holds is said.
struct Sentences {
    Sentence own = {};
    std::span<const Sentence> shared = {};
    /// The idea shows even if none holds.
    bool isOptional = false;

    [[nodiscard]] constexpr bool isEmpty() const { return own.text == nullptr && shared.empty(); }
};

/// What a player is to learn from a move.
struct Moral {
    const char* fault = nullptr;  ///< For a summary: "Missed a quiet move".
    const char* advice = nullptr; ///< For a hint: what to do, or what to avoid.
};

/// One way in which an idea shows.
struct Wording {
    /// As in the library, so it never changes.
    std::string_view id = {};
    const Moral* moral = nullptr;
    Sentences fault = {}; ///< About the played move.
    /// About the better one. It needs no other sentence, since hints and drills say it alone.
    Sentences merit = {};
    /// About the better move: what saying the two together implies.
    Claim contrast = {};
};

/// Something that can go wrong with a move: one row of a game's table of ideas.
struct Idea {
    /// As in JSON and in the library, so it never changes.
    std::string_view id;
    const char* name = nullptr;
    /// It tells what came of the move, and not why.
    bool isOutcome = false;
    /// The idea in general.
    const char* lesson = nullptr;
    /// A game on the usual board, whose last move shows the idea.
    std::string_view example = {};
    Rule exampleRule = {};
    std::span<const Wording> wordings = {};
};

/// The sentences of a game that belong to no idea.
struct Vocabulary {
    /// What must not go unsaid about the played move, whatever the idea. It comes first.
    std::span<const Sentence> graveFaults = {};
    /// The same about the better move. It takes the place of a merit that only draws a contrast.
    std::span<const Sentence> graveMerits = {};
    // Names of shapes.
    std::span<const Sentence> made = {};
    std::span<const Sentence> blocked = {};
};

/// Null if the table has none with that id.
[[nodiscard]] constexpr const Idea* findIdea(std::span<const Idea> table, std::string_view id)
{
    const auto found = std::ranges::find(table, id, &Idea::id);
    return found == table.end() ? nullptr : &*found;
}

/// An idea as it shows in one position.
struct Reason {
    const Idea* idea = nullptr;
    const Wording* wording = nullptr;
    /// What to mark on the board for the played move, and for the better one.
    std::vector<Square> squares = {};
    std::vector<Square> betterSquares = {};

    bool operator==(const Reason&) const = default;
};

/// A wording of a table, as "idea/wording". One that is not there does not compile.
template <const auto& Table>
struct WordingName {
    consteval WordingName(const char* name)
    {
        const std::string_view path = name;
        for (const Idea& row : Table) {
            for (const Wording& each : row.wordings) {
                if (path.substr(0, path.find('/')) == row.id
                    && path.substr(path.find('/') + 1) == each.id) {
                    idea = &row;
                    wording = &each;
                    return;
                }
            }
        }
        throw std::invalid_argument("no such wording");
    }

    const Idea* idea = nullptr;
    const Wording* wording = nullptr;
};

} // namespace banmen
