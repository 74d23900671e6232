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
        NoGames,
        FileTooLarge,
        TooManyGames,
        TooManyMoves,
        TooDeep,
        CutShort,
        Unexpected, ///< `text` breaks the format's syntax.
        NotAMove,   ///< `text` stands where a move should.
        IllegalMove,
        BadBoard,
        LateSetUp,
        UnsupportedGame, ///< `text` names it.
        UnsupportedSize, ///< `text` is the size.
        OtherGame,       ///< Not the game that the caller asked for.
    };

    Cause cause = Cause::NoGames;
    QString text = {};
    std::optional<Refusal> refusal = {};
    // Each counts from 1; zero means that it does not apply.
    int move = 0;
    int line = 0;
    int game = 0;
};

/// Carries a ReadError out of a reader.
class ReadFailure : public std::exception {
public:
    explicit ReadFailure(ReadError error) : m_error(std::move(error)) {}
    /// Quotes no more than the start of `text`.
    explicit ReadFailure(ReadError::Cause cause, std::string_view text = {}, int move = 0)
        : m_error{.cause = cause, .text = excerpt(text), .move = move}
    {
    }

    [[nodiscard]] const ReadError& error() const { return m_error; }

private:
    static QString excerpt(std::string_view text)
    {
        const std::string_view start = text.substr(0, 96);
        QString quoted = QString::fromUtf8(start.data(), std::ssize(start)).simplified().left(24);
        for (QChar& character : quoted) {
            if (character.category() == QChar::Other_Control)
                character = QChar::ReplacementCharacter;
        }
        return quoted;
    }

    ReadError m_error;
};

} // namespace banmen
