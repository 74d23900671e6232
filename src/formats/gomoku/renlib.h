#pragma once

#include "formats/reader.h"

// RenLib's .lib: one tree of Renju moves on 15×15, in pre-order, two bytes a node.

namespace banmen::gomoku {

[[nodiscard]] bool isRenLib(std::string_view bytes);

class RenLibReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) const override;
    [[nodiscard]] Game read(const Section& section, const ReadOptions& options) const override;
};

} // namespace banmen::gomoku
