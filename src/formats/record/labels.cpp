#include "formats/record/labels.h"

#include "formats/dialect.h"
#include "formats/io/text.h"
#include "formats/record/foreign_values.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf_start.h"
#include "rules/symmetry.h"

#include <algorithm>

namespace banmen {

namespace {

std::optional<PointLabel> labelIn(const Variant& variant, const ForeignValue& entry)
{
    const auto colon = entry.value.find(':');
    if (entry.name != "LB" || colon == std::string::npos)
        return std::nullopt;
    const std::string_view value = entry.value;
    const auto square = sgf::parsePoint(variant, value.substr(0, colon));
    if (!square || std::min(square->column, square->row) < 0
        || std::max(square->column, square->row) >= variant.size)
        return std::nullopt;
    return PointLabel{*square, text::withoutControls(unescaped(value.substr(colon + 1)))};
}

ForeignValue valueOfLabel(const Variant& variant, const PointLabel& label)
{
    return {"LB",
            dialectOf(variant.game).sgfMove(variant, label.square) + ':' + escaped(label.text)};
}

auto labelsPoint(const Variant& variant, Square square)
{
    return [variant, square](const ForeignValue& entry) {
        const auto label = labelIn(variant, entry);
        return label && label->square == square;
    };
}

} // namespace

std::vector<PointLabel> labelsOf(const Game& game, NodeId node)
{
    std::vector<PointLabel> labels;
    for (const ForeignValue& entry : foreignValuesOf(game.tree().notes(node))) {
        if (const auto label = labelIn(game.variant(), entry))
            labels.push_back(*label);
    }
    return labels;
}

void setLabel(Game& game, NodeId node, const PointLabel& label)
{
    editForeign(game, node, [&](std::vector<ForeignValue>& values) {
        std::erase_if(values, labelsPoint(game.variant(), label.square));
        if (!label.text.empty())
            values.push_back(valueOfLabel(game.variant(), label));
    });
}

bool isMarked(const Notes& notes)
{
    return std::ranges::count(foreignValuesOf(notes), "HO", &ForeignValue::name) > 0;
}

void setMarked(Game& game, NodeId node, bool marked)
{
    setProperty(game, node, "HO", marked ? "1" : "");
}

bool hasOtherProperties(const Notes& notes)
{
    return std::ranges::any_of(foreignValuesOf(notes), [](const ForeignValue& entry) {
        return entry.name != "LB" && entry.name != "HO";
    });
}

std::string joinedForeign(const Variant& variant, const Notes& own, const Notes& other,
                          std::size_t symmetry)
{
    const std::vector<ForeignValue> kept = foreignValuesOf(own);
    std::vector<ForeignValue> values = kept;
    for (const ForeignValue& entry : foreignValuesOf(other)) {
        if (auto label = labelIn(variant, entry)) {
            label->square = mirrored(label->square, variant.size, symmetry);
            if (std::ranges::none_of(kept, labelsPoint(variant, label->square)))
                values.push_back(valueOfLabel(variant, *label));
        } else if ((symmetry == 0 || entry.name == "HO")
                   && std::ranges::count(kept, entry.name, &ForeignValue::name) == 0) {
            // Any other property may name points, which would be the wrong ones after a turn.
            values.push_back(entry);
        }
    }
    return foreignTextOf(values);
}

std::string labelNote(const Variant& variant, const PointLabel& label, bool isFirst)
{
    return (isFirst ? "LB[" : "[") + valueOfLabel(variant, label).value + ']';
}

} // namespace banmen
