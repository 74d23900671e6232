#pragma once

#include "formats/reader.h"

// The Generic Game Format of the GGS server.

namespace banmen::othello {

/// Tells GGF from SGF, given text that starts with a tree: GGF names its game, SGF numbers it.
[[nodiscard]] bool isGgf(std::string_view tree);

class GgfReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) const override;
    [[nodiscard]] Game read(const Section& section, const ReadOptions& options) const override;
};

/// What an engine must know about the end of a record, and a Game does not keep.
struct GgfEnding {
    bool endsWithPass = false;
    /// After the times of all the moves. Nothing if the record has no time limit.
    std::optional<GameClock> clock = {};
};

/// `text` must hold a game that GgfReader can read.
[[nodiscard]] GgfEnding ggfEnding(std::string_view text);
/// Books a move like "F5/evaluation/seconds". One without a time was not played on the clock.
void chargeGgfMove(GameClock& clock, Color mover, std::string_view value);

/// The cursor must be at the end of the main line.
[[nodiscard]] std::string ggfText(const Game& ended);

} // namespace banmen::othello
