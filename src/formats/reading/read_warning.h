#pragma once

#include "formats/reading/read_error.h"

#include <algorithm>
#include <vector>

namespace banmen {

/// Something that was skipped, guessed or contradictory in a game that could be read.
struct ReadWarning {
    enum class Kind : std::uint8_t {
        SkippedText,  ///< `text` is its start.
        BadVariation, ///< `error` is where it was cut.
        CutShort,     ///< The file ends in the middle of an entry.
        WrongCount,   ///< There are more moves than the file says.
        WrongNumber,  ///< `text` is a move number that does not fit the moves before it.
        WrongResult,  ///< The stated winner is not the one on the board.
        GuessedSide,  ///< `color` is to move, by the count.
        WrongSide,    ///< `color` is to move by its sign, but not by the words.
        OtherGame,    ///< The moves do not fit the game on screen.
        MayBeMirrored,
        CouldBeOneGame,
        TextOutside, ///< `text` starts the first line that belongs to no game, at `error.line`.
        // For these, `text` is the encoding that was taken.
        GuessedEncoding,
        DoubtfulEncoding, ///< The file names it, but is valid UTF-8.
        BadBytes,
    };

    Kind kind = Kind::SkippedText;
    QString text = {};
    ReadError error = {};
    Color color = Color::Black;
    /// How often this kind came up. The rest is about the first time.
    int count = 1;

    /// Every game of the file has it.
    [[nodiscard]] bool isAboutFile() const { return kind >= Kind::CouldBeOneGame; }
    [[nodiscard]] bool isAboutEncoding() const { return kind >= Kind::GuessedEncoding; }
};

/// At most one of each kind.
class Warnings {
public:
    void add(const ReadWarning& warning)
    {
        if (const auto same = std::ranges::find(m_all, warning.kind, &ReadWarning::kind);
            same != m_all.end())
            same->count += warning.count;
        else
            m_all.push_back(warning);
    }
    void skip(std::string_view text) { add({ReadWarning::Kind::SkippedText, excerptOf(text)}); }

    [[nodiscard]] const std::vector<ReadWarning>& all() const { return m_all; }
    [[nodiscard]] bool has(ReadWarning::Kind kind) const
    {
        return std::ranges::count(m_all, kind, &ReadWarning::kind) > 0;
    }

private:
    std::vector<ReadWarning> m_all;
};

} // namespace banmen
