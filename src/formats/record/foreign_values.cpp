#include "formats/record/foreign_values.h"

#include "formats/sgf/bracket_syntax.h"

#include <algorithm>
#include <utility>

namespace banmen {

std::vector<ForeignValue> foreignValuesOf(const Notes& notes)
{
    std::vector<ForeignValue> values;
    if (notes.foreign.empty())
        return values;
    const std::string tree = "(;" + notes.foreign + ')';
    BracketScanner scanner(tree);
    while (const auto token = scanner.next()) {
        if (token->kind == BracketToken::Kind::Value)
            values.push_back({token->name, std::string(token->value)});
    }
    return values;
}

/// SGF allows a name only once in a node.
std::string foreignTextOf(std::vector<ForeignValue> values)
{
    std::ranges::stable_sort(values, {}, &ForeignValue::name);
    std::string text;
    std::string_view lastName;
    for (const auto& [name, value] : values)
        text.append(std::exchange(lastName, name) == name ? "" : name)
            .append("[")
            .append(value)
            .append("]");
    return text;
}

void editForeign(Game& game, NodeId node,
                 const std::function<void(std::vector<ForeignValue>&)>& edit)
{
    std::vector<ForeignValue> values = foreignValuesOf(game.tree().notes(node));
    edit(values);
    game.editTree([&](MoveTree& tree) { tree.setForeign(node, foreignTextOf(values)); });
}

std::string propertyOf(const Notes& notes, std::string_view name)
{
    if (notes.foreign.find(name) == std::string::npos)
        return {};
    const std::vector<ForeignValue> values = foreignValuesOf(notes);
    const auto found = std::ranges::find(values, name, &ForeignValue::name);
    return found == values.end() ? std::string() : unescaped(found->value);
}

void setProperty(Game& game, NodeId node, std::string_view name, std::string_view text)
{
    if (propertyOf(game.tree().notes(node), name) == text)
        return;
    editForeign(game, node, [&](std::vector<ForeignValue>& values) {
        std::erase_if(values, [&](const ForeignValue& entry) { return entry.name == name; });
        if (!text.empty())
            values.push_back({std::string(name), escaped(text)});
    });
}

} // namespace banmen
