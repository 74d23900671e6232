#pragma once

#include "formats/reading/reader.h"

// PlayOK's Gomoku games: PGN whose pairs of moves belong to seats, not to colours.
namespace banmen::gomoku {

/// Whether PGN names that site's Gomoku as its GameType.
[[nodiscard]] bool isPlayOk(std::string_view pgn);

class PlayOkReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
};

} // namespace banmen::gomoku
