#pragma once

#include "formats/limits.h"
#include "formats/read_error.h"
#include "formats/read_options.h"
#include "rules/game.h"

#include <string_view>

namespace banmen {

/// The part of a file that holds one game.
struct Section {
    std::string_view bytes;
    int line = 0;                 ///< Where it starts, from 1; zero in a binary file.
    std::string_view header = {}; ///< The part of the file that speaks for all its games, if any.

    /// Grows to the end of a `later` part of the same file.
    void extendOver(std::string_view later) { bytes = {bytes.data(), later.data() + later.size()}; }
};

/// Adds to the result of Reader::split(), up to the limit on games.
inline void addSection(std::vector<Section>& sections, Section section)
{
    if (sections.size() == limits::gamesInFile)
        throw ReadFailure(ReadError::Cause::TooManyGames);
    sections.push_back(section);
}

/// One file format. Finding the games is cheap and apart from reading them, so that a large file
/// opens at once and a bad game spoils no other. Both throw ReadFailure.
class Reader {
public:
    virtual ~Reader() = default;

    /// A text format is given UTF-8.
    [[nodiscard]] virtual std::vector<Section> split(std::string_view file) const = 0;
    [[nodiscard]] virtual Game read(const Section& section, const ReadOptions& options) const = 0;
};

} // namespace banmen
