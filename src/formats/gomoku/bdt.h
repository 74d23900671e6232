#pragma once

#include "formats/reading/reader.h"

// RenjuBase's .bdt, a game on each line: event=[Black,White,result,moves,fifth,swap,comment]
namespace banmen::gomoku {

/// Whether its first line is such a game.
[[nodiscard]] bool isBdt(std::string_view text);

class BdtReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
};

} // namespace banmen::gomoku
