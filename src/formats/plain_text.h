#pragma once

#include "formats/reader.h"

namespace banmen {

/// One game a line: moves, an Othello board (OBF), or a board and moves. Numbered moves may go on
/// over several lines. Other lines are titles, and are passed over.
class PlainTextReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) const override;
    [[nodiscard]] Game read(const Section& section, const ReadOptions& options) const override;
};

/// Whether a line is a list of moves, correct or not, rather than a title.
[[nodiscard]] bool looksLikeMoves(std::string_view line);

/// The moves from the start to the cursor, as in "f5d6c3", without forced passes. An Othello game
/// with a set-up starts with its board. Nothing for another game with a set-up.
[[nodiscard]] std::optional<std::string> movesText(const Game& game);

} // namespace banmen
