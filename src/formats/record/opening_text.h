#pragma once

#include "rules/opening.h"

#include <string>

namespace banmen {

/// The rule's name and then each declaration, as in "taraguchi10 keep swap keep ten h6 i9".
[[nodiscard]] std::string openingText(const Variant& variant, const OpeningRecord& record);
/// Nothing unless all of the text is understood, and a game from `start` can have such an opening.
[[nodiscard]] std::optional<OpeningRecord> parseOpening(const Position& start,
                                                        std::string_view text);

} // namespace banmen
