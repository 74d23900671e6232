#pragma once

#include "formats/reading/limits.h"
#include "formats/reading/read_error.h"
#include "formats/reading/read_options.h"
#include "formats/reading/read_warning.h"
#include "rules/game.h"

#include <functional>
#include <string_view>

namespace banmen {

/// The part of a file that holds one game.
struct Section {
    std::string_view bytes;
    int line = 0;          ///< Where it starts, from 1; zero in a binary file.
    std::size_t index = 0; ///< Among the file's sections.

    /// Grows to the end of a `later` part of the same file.
    void extendOver(std::string_view later) { bytes = {bytes.data(), later.data() + later.size()}; }
};

/// Adds to the result of Reader::split(), up to the limit on games.
inline void addSection(std::vector<Section>& sections, Section section)
{
    if (sections.size() == limits::gamesInFile)
        throw ReadFailure(ReadError::Cause::TooManyGames);
    section.index = sections.size();
    sections.push_back(section);
}

/// Told what share of a long game has been read. It cancels by returning false.
using ReadProgress = std::function<bool(double)>;

/// What goes into the reading of one game, and what comes of it besides the game.
struct Reading {
    const ReadOptions& options;
    Warnings warnings = {};
    ReadProgress progress = {};
    std::size_t steps = 0;
    /// The record has more than Banmen keeps of its format, such as times or scores.
    bool leavesDetails = false;

    /// For each entry of a game that may be long. Throws ReadFailure if the reading is cancelled.
    void step(const Section& section, std::size_t bytesLeft)
    {
        constexpr std::size_t stepsBetweenReports = 1 << 15;
        if (++steps % stepsBetweenReports == 0 && progress
            && !progress(
                1 - static_cast<double>(bytesLeft) / static_cast<double>(section.bytes.size())))
            throw ReadFailure(ReadError::Cause::Cancelled);
    }
};

/// The reader of one file. Finding the games is cheap and apart from reading them, so that a large
/// file opens at once and a bad game spoils no other. Both throw ReadFailure.
class Reader {
public:
    virtual ~Reader() = default;

    /// Called once, before read(). A text format is given UTF-8.
    [[nodiscard]] virtual std::vector<Section> split(std::string_view file) = 0;
    [[nodiscard]] virtual Game read(const Section& section, Reading& reading) const = 0;
    /// Whether split() passes over any text that stands between the games.
    [[nodiscard]] virtual bool skipsText() const { return false; }
    [[nodiscard]] virtual std::size_t mostBytesInGame() const { return limits::plainGameBytes; }
};

} // namespace banmen
