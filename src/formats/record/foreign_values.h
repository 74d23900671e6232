#pragma once

#include "rules/game.h"

// The SGF properties that a node keeps as text, in Notes::foreign.
namespace banmen {

/// One value of a property, as it is written.
struct ForeignValue {
    std::string name;
    std::string value;
};

[[nodiscard]] std::vector<ForeignValue> foreignValuesOf(const Notes& notes);
[[nodiscard]] std::string foreignTextOf(std::vector<ForeignValue> values);
void editForeign(Game& game, NodeId node,
                 const std::function<void(std::vector<ForeignValue>&)>& edit);

/// The text of a property that has one value. Empty if the node lacks it.
[[nodiscard]] std::string propertyOf(const Notes& notes, std::string_view name);
/// An empty text takes the property away.
void setProperty(Game& game, NodeId node, std::string_view name, std::string_view text);

} // namespace banmen
