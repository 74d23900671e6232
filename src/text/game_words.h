#pragma once

#include "rules/variant.h"

#include <QString>

#include <span>
#include <string_view>

namespace banmen {

struct NamedOpening {
    const char* name;       ///< To be translated in the context "OpeningNames".
    std::string_view moves; ///< On the game's usual board, with a space after each but the last.
};

/// What is said differently in each game, in the current language. It has no state.
class GameWords {
public:
    virtual ~GameWords() = default;

    [[nodiscard]] virtual QString name() const = 0;
    /// Asks for a typed move.
    [[nodiscard]] virtual QString prompt(int boardSize) const = 0;
    [[nodiscard]] virtual QString entryExample() const = 0;
    /// The words for showing landmarksOf().
    [[nodiscard]] virtual QString landmarksOption() const = 0;
    [[nodiscard]] virtual std::span<const NamedOpening> namedOpenings() const { return {}; }
};

[[nodiscard]] const GameWords& wordsOf(GameKind game);

} // namespace banmen
