#pragma once

#include "study/puzzle_set.h"

namespace banmen {

/// Narrows the puzzles. Whatever is left unset lets all through.
struct PuzzleFilter {
    enum class Length : std::uint8_t { Any, OneMove, Short, Long };

    static constexpr int longestShort = 3;

    QString theme = {};
    std::optional<Rule> rule = {};
    Length length = Length::Any;

    [[nodiscard]] bool admits(const PuzzleSet::Entry& entry) const;
    [[nodiscard]] int countIn(GameKind game) const;
    /// With the rule that the player plays by, unless the theme needs the other.
    [[nodiscard]] static PuzzleFilter usual(GameKind game, const QString& theme = {});

    bool operator==(const PuzzleFilter&) const = default;
};

} // namespace banmen
