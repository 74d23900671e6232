#pragma once

#include "formats/reading/reader.h"

// .pos: a count, then a byte for each move on 15×15.
namespace banmen::gomoku {

/// The format has no mark but its length, which some texts have by chance. Those repeat a
/// character, or are moves.
[[nodiscard]] bool isPos(std::string_view bytes);

class PosReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
};

} // namespace banmen::gomoku
