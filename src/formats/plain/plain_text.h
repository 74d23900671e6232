#pragma once

#include "formats/reading/reader.h"

#include <utility>

namespace banmen {

/// Moves, a board, or a board and moves, among any other text. A game takes one line, unless the
/// next plainly goes on with it.
class PlainTextReader final : public Reader {
public:
    explicit PlainTextReader(ReadOptions options) : m_options(std::move(options)) {}

    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;

private:
    [[nodiscard]] std::optional<Position> positionAfter(const Section& section,
                                                        std::string_view notes = {}) const;
    /// Whether a diagram only shows where the moves just above it have led.
    [[nodiscard]] bool showsEndOf(const Section& moves, std::string_view diagram) const;
    /// Where the text that goes with one game ends, and that of the next begins.
    [[nodiscard]] std::size_t divide(std::string_view gap) const;
    void findGaps(const std::vector<Section>& sections);

    ReadOptions m_options;
    std::string m_text; ///< The file in plain forms. The sections are views into it.
    /// The text before each game, and after the last.
    std::vector<std::string_view> m_gaps;
    /// Names and such stand before their game in this file, and not after it.
    bool m_notesLead = false;
};

/// The moves from the start to the cursor, as in "f5d6c3", without forced passes. An Othello game
/// with a set-up starts with its board. Nothing for another game with a set-up.
[[nodiscard]] std::optional<std::string> movesText(const Game& game);
/// The same for the clipboard: with an opening rule's swaps and offers, and as SGF where it must
/// be.
[[nodiscard]] std::string copiedText(const Game& game);

} // namespace banmen
