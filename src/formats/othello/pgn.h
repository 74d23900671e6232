#pragma once

#include "formats/reader.h"

// Chess's Portable Game Notation, as Othello sites use it. There is no standard for that.

namespace banmen::othello {

/// Whether a line starts like [Event "…"].
[[nodiscard]] bool isPgnTag(std::string_view line);

class PgnReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) const override;
    [[nodiscard]] Game read(const Section& section, const ReadOptions& options) const override;
};

/// The cursor must be at the end of the main line.
[[nodiscard]] std::string pgnText(const Game& ended);

} // namespace banmen::othello
