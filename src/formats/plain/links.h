#pragma once

#include "rules/variant.h"

#include <optional>
#include <string>

class QUrl;

namespace banmen {

/// Plain text, with what its links said of the game.
struct LinkedText {
    std::string text;
    std::optional<GameKind> game = {};
    std::optional<int> size = {};
};

[[nodiscard]] bool hasLink(std::string_view text);
/// The text with each link replaced by the moves or the board in it, if any. Nothing is fetched.
[[nodiscard]] LinkedText withLinksRead(std::string_view text);
/// The PGN in a text that is only a link, and holds a whole record.
[[nodiscard]] std::optional<std::string> taggedRecordInLink(std::string_view text);

} // namespace banmen
