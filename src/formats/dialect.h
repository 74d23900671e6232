#pragma once

#include "rules/position.h"

#include <optional>
#include <string>

namespace banmen {

/// How one game is written in the formats that hold any game. It has no state.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// The value of SGF's GM.
    [[nodiscard]] virtual int sgfNumber() const = 0;
    /// Whether an SGF tree with another GM, or with none, is this game all the same.
    [[nodiscard]] virtual bool claimsSgf(std::optional<int> number, std::optional<int> size,
                                         bool isAskedFor) const = 0;
    [[nodiscard]] virtual std::string sgfMove(const Variant& variant, Move move) const = 0;

    /// A set-up position as it stands before plain moves, if the game has a way to write one.
    [[nodiscard]] virtual std::optional<std::string> boardText(const Position& /*position*/) const
    {
        return std::nullopt;
    }
    /// Whether a line of plain text starts with an attempt at that, correct or not.
    [[nodiscard]] virtual bool looksLikeBoard(std::string_view /*line*/) const { return false; }
    /// For such a line: removes the position, and whatever else is no move. Throws ReadFailure.
    virtual Position takeBoard(std::string_view& /*line*/) const { return Position(); }
};

[[nodiscard]] const Dialect& dialectOf(GameKind game);

} // namespace banmen
