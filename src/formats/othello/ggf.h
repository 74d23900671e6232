#pragma once

#include "formats/reading/reader.h"

// The Generic Game Format of the GGS server.

namespace banmen::othello {

/// Tells GGF from SGF, given text that starts with a tree: GGF names its game, SGF numbers it.
[[nodiscard]] bool isGgf(std::string_view tree);

class GgfReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
};

/// The cursor must be at the end of the main line.
[[nodiscard]] std::string ggfText(const Game& ended);

} // namespace banmen::othello
