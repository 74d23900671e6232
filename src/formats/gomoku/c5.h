#pragma once

#include "formats/reading/reader.h"

// The records of the Chinese computer-games competitions: {[C5][Black][White]…;B(H,8);W(I,9)}
namespace banmen::gomoku {

/// Whether it has the tag of such a record, or its first two moves.
[[nodiscard]] bool isC5(std::string_view text);

class C5Reader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
};

} // namespace banmen::gomoku
