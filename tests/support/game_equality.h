#pragma once

#include "rules/game.h"

#include <algorithm>

namespace banmen::test {

/// The same moves and notes below two nodes, in the same order.
inline bool sameTree(const MoveTree& a, NodeId inA, const MoveTree& b, NodeId inB)
{
    return a.notes(inA) == b.notes(inB)
           && std::ranges::equal(
               a.children(inA), b.children(inB), [&](NodeId childA, NodeId childB) {
                   return a.move(childA) == b.move(childB) && sameTree(a, childA, b, childB);
               });
}

/// Equal in everything but the ids of their nodes.
inline bool sameGame(const Game& a, const Game& b)
{
    return a.start() == b.start() && a.info() == b.info() && a.moves() == b.moves()
           && sameTree(a.tree(), NodeId::Root, b.tree(), NodeId::Root);
}

} // namespace banmen::test
