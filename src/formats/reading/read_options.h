#pragma once

#include "rules/variant.h"

#include <QByteArray>

#include <optional>

namespace banmen {

/// What the caller knows about the games in an input.
struct ReadOptions {
    // These overrule the input.
    std::optional<GameKind> game = {};
    std::optional<int> size = {};
    std::optional<Rule> rule = {};
    /// Stands in for whatever the input leaves unsaid: the game on screen, when moves are pasted.
    std::optional<Variant> current = {};

    /// The user's choice for this input, by its name in iconv. Empty if there is none.
    QByteArray encoding = {};
    /// For an input that names none and is not UTF-8. If this is empty too, uchardet guesses.
    QByteArray usualEncoding = {};
    /// Takes all the lines of a plain text for one game.
    bool joinsLines = false;

    /// The game that was named, or else the one that a rule or a size speaks of.
    [[nodiscard]] std::optional<GameKind> impliedGame() const;

    /// The variant of a record that says this much of itself. Throws ReadFailure if it is one that
    /// we cannot play, or not the game that the caller asked for.
    [[nodiscard]] Variant resolve(GameKind statedGame, std::optional<int> statedSize = {},
                                  std::optional<Rule> statedRule = {}) const;
    /// Only the check that resolve() makes.
    void require(GameKind statedGame, std::optional<int> statedSize = {}) const
    {
        static_cast<void>(resolve(statedGame, statedSize));
    }
};

} // namespace banmen
