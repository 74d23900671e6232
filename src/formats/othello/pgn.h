#pragma once

#include "formats/reading/reader.h"

// Chess's Portable Game Notation, as Othello sites use it. There is no standard for that.

namespace banmen::othello {

class PgnReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
    [[nodiscard]] std::size_t mostBytesInGame() const override { return limits::gameBytes; }
};

/// The cursor must be at the end of the main line.
[[nodiscard]] std::string pgnText(const Game& ended);

} // namespace banmen::othello
