#pragma once

#include "rules/clock.h"

#include <optional>
#include <string_view>

namespace banmen::othello {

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

} // namespace banmen::othello
