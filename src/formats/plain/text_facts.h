#pragma once

#include "rules/game.h"

#include <string>
#include <string_view>

// What bare moves and diagrams cannot say of a game. It stands on lines of its own beside them.
namespace banmen {

struct TextFacts {
    std::optional<GameKind> game = {};
    std::optional<int> size = {};
    std::optional<Rule> rule = {};
    std::string opening = {}; ///< As openingText() writes it.
    /// Who makes the first of a grid's moves, after stones that were set up.
    std::optional<Color> first = {};
    /// For each pass in a grid, the number of the stone before it.
    std::vector<int> passes = {};
    std::optional<DeclaredResult> result = {};
};

/// Reads the lines that factLines() writes, and the heading and the result that `show` prints in
/// any language.
[[nodiscard]] TextFacts factsIn(std::string_view lines);
[[nodiscard]] bool isFactLine(std::string_view line);

/// The opening rule with what has been declared up to the cursor, as a line. Empty without one.
[[nodiscard]] std::string openingLine(const Game& game);
/// All that a numbered grid of the moves to the cursor needs.
[[nodiscard]] std::string factLines(const Game& game);

} // namespace banmen
