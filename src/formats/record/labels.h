#pragma once

#include "rules/game.h"

namespace banmen {

/// Text on a point of the board. A node keeps its labels among its foreign notes, as SGF's LB.
struct PointLabel {
    Square square;
    std::string text;

    bool operator==(const PointLabel&) const = default;
};

[[nodiscard]] std::vector<PointLabel> labelsOf(const Game& game, NodeId node);
/// An empty text takes the point's label away.
void setLabel(Game& game, NodeId node, const PointLabel& label);

/// How a node says that its move is marked: RenLib's mark, and SGF's hotspot.
inline constexpr std::string_view markNote = "HO[1]";

[[nodiscard]] bool isMarked(const Notes& notes);
void setMarked(Game& game, NodeId node, bool marked);

/// Whether there are foreign properties besides labels and the mark.
[[nodiscard]] bool hasOtherProperties(const Notes& notes);

/// The foreign notes of one node with what another adds to them. Its labels are turned by the
/// symmetry.
[[nodiscard]] std::string joinedForeign(const Variant& variant, const Notes& own,
                                        const Notes& other, std::size_t symmetry);

/// What to append to a node's foreign notes. Unless it `isFirst`, they must end with a label.
[[nodiscard]] std::string labelNote(const Variant& variant, const PointLabel& label, bool isFirst);

} // namespace banmen
