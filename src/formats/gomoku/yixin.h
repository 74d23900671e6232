#pragma once

#include "formats/reading/reader.h"

// Yixin-Board's .sav: the height, the width and a count, then a row and a column for each move.
namespace banmen::gomoku {

/// Whether it starts with three lines of one number, of which the first two could be a board's
/// sides.
[[nodiscard]] bool isYixinSave(std::string_view text);

class YixinReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
};

} // namespace banmen::gomoku
