#pragma once

#include "formats/plain/links.h"
#include "formats/reading/read_options.h"
#include "formats/reading/read_warning.h"
#include "rules/position.h"

#include <optional>
#include <string>

namespace banmen {

struct SetUp {
    Position start;
    std::string moves = {}; ///< What is played from there, as plain text.
};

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

    /// Who is to move on a board, unless someone has passed.
    [[nodiscard]] virtual Color sideByCount(const Board& board) const = 0;

    /// A set-up position as it stands before plain moves, if the game has a way to write one.
    [[nodiscard]] virtual std::optional<std::string> boardText(const Position& /*position*/) const
    {
        return std::nullopt;
    }
    /// How much of the start of a plain text is an attempt at a set-up or a diagram, correct or
    /// not: whole lines, or nothing.
    [[nodiscard]] virtual std::size_t setUpLength(std::string_view text) const = 0;
    /// Reads that much. `notes` are the lines that go with it. Throws ReadFailure.
    [[nodiscard]] virtual SetUp readSetUp(std::string_view text, std::string_view notes,
                                          const ReadOptions& options, Warnings& warnings) const = 0;
    /// What a link holds, if it is in a code of this game's own.
    [[nodiscard]] virtual std::optional<LinkedText> readLink(const QUrl& /*link*/) const
    {
        return std::nullopt;
    }
};

[[nodiscard]] const Dialect& dialectOf(GameKind game);

} // namespace banmen
