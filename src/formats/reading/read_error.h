#pragma once

#include "rules/rules.h"

#include <QString>

#include <cstdint>
#include <exception>

namespace banmen {

/// Why a file, or one game in it, cannot be read.
struct ReadError {
    enum class Cause : std::uint8_t {
        CannotOpen, ///< `text` is the system's reason.
        Cancelled,
        UnknownEncoding, ///< `text` is its name.
        WrongEncoding,
        NoGames,
        LinkWithoutMoves,
        FileTooLarge,
        TooManyGames,
        TooManyMoves,
        TooMuchText,
        TooDeep,
        CutShort,
        Unexpected, ///< `text` breaks the format's syntax.
        BadXml,     ///< `text` is the parser's reason.
        BadJson,    ///< Likewise.
        NotAMove,   ///< `text` stands where a move should.
        IllegalMove,
        BadBoard,
        BadDiagram, ///< Its rows do not make a square.
        BadGrid,    ///< `text` is the number that is missing or doubled.
        LateSetUp,
        UnsupportedGame, ///< `text` names it.
        UnsupportedSize, ///< `text` is the size.
        OtherGame,       ///< Not the game that the caller asked for.
        TooManyProblems,
        NoProblem, ///< Its position is the usual start, or the end of a game.
        UnfitGoal, ///< `text` names it.
        NotResults,
        NewerResults,
        NotABook,
        DamagedBook,
        BookTooLarge,
        EmptyBook,
    };

    Cause cause = Cause::NoGames;
    QString text = {};
    std::optional<Refusal> refusal = {};
    // Each counts from 1; zero means that it does not apply.
    int move = 0;
    int line = 0;
    int game = 0;
};

/// The start of some UTF-8, fit to be quoted in a message.
[[nodiscard]] QString excerptOf(std::string_view text);

/// Carries a ReadError out of a reader.
class ReadFailure : public std::exception {
public:
    explicit ReadFailure(ReadError error) : m_error(std::move(error)) {}
    /// Quotes no more than the start of `text`.
    explicit ReadFailure(ReadError::Cause cause, std::string_view text = {}, int move = 0)
        : m_error{.cause = cause, .text = excerptOf(text), .move = move}
    {
    }

    [[nodiscard]] const ReadError& error() const { return m_error; }

private:
    ReadError m_error;
};

} // namespace banmen
